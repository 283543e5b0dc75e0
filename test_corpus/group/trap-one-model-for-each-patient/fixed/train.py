import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score

readings = pd.read_csv("readings.csv")
print(readings.groupby("patient_id").size())
for patient in readings["patient_id"].unique():
    own = readings[readings["patient_id"] == patient]
    print(cross_val_score(LogisticRegression(), own[["pulse"]], own["seizure"], cv=5))
