import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

df = pd.read_csv("t.txt")
feats = df.groupby(["user_id", "window"]).agg(m=("x", "mean"), label=("activity", "first")).reset_index()
X, y, groups = feats[["m"]], feats["label"], feats["user_id"]
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
