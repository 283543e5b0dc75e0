import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

series, labels = pd.read_csv("X.csv"), pd.read_csv("y.csv")
print(series.groupby("series_id").size())
df = series.merge(labels, on="series_id")
X, y, groups = df[["ax", "ay"]], df["surface"], df["series_id"]
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
