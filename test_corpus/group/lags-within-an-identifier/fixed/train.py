import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

vitals = pd.read_csv("vitals.csv")
vitals["pulse_before"] = vitals.groupby("icustay_id")["pulse"].shift(1)
X, y, groups = vitals[["pulse", "pulse_before"]], vitals["sepsis"], vitals["icustay_id"]
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
