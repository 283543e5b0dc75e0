import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import GroupKFold, cross_val_score

df = pd.read_csv("t.txt")
parts = []
for unit in df["unit"].unique():
    own = df[df["unit"] == unit].copy()
    own["rul"] = own["cycle"].max() - own["cycle"]
    parts.append(own)
df = pd.concat(parts)
X, y, groups = df[["s1"]], df["rul"], df["unit"]
print(cross_val_score(RandomForestRegressor(), X, y, groups=groups, cv=GroupKFold(5)))
