import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

visits = pd.read_csv("visits.csv").sort_values(["patient_id", "visit"])
X, y, groups = visits[["volume", "age"]], visits["dementia"], visits["patient_id"]
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
