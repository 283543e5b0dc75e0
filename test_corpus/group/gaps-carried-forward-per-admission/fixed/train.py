import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

df = pd.read_csv("icu.csv")
df["HR"] = df.groupby("hadm_id")["HR"].ffill()
X, y, groups = df[["HR"]], df["SepsisLabel"], df["hadm_id"]
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
