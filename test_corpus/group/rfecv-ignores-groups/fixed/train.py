import pandas as pd
from sklearn.feature_selection import RFECV
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

df = pd.read_csv("visits.csv")
selector = RFECV(LogisticRegression(), cv=GroupKFold())
print(selector.fit(df[["a", "b"]], df["sick"], groups=df["patient_id"]).cv_results_)
