import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

df = pd.read_csv("har.csv")
print(df.groupby(["subject", "Activity"]).size())
X, y, groups = df.drop(columns=["subject", "Activity"]), df["Activity"], df["subject"]
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
