import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

df = pd.DataFrame()
for subject in ["S2", "S3", "S4"]:
    part = pd.read_csv(f"{subject}.csv")
    df = pd.concat([df, part])
X, y = df[["eda", "temp"]], df["stress"]
groups = df["who"]
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
