import pandas as pd
from sklearn.feature_selection import RFECV
from sklearn.linear_model import LogisticRegression

df = pd.read_csv("visits.csv")
selector = RFECV(LogisticRegression(), cv=5)  # leak: SPL602
print(selector.fit(df[["a", "b"]], df["sick"], groups=df["patient_id"]).cv_results_)
