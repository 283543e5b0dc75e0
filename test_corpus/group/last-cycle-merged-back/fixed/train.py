import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import GroupKFold, cross_val_score

df = pd.read_csv("train.txt", names=["id", "cycle", "s1", "s2"])
rul = pd.DataFrame(df.groupby("id")["cycle"].max()).reset_index()
rul.columns = ["id", "max"]
df = df.merge(rul, on=["id"], how="left")
df["RUL"] = df["max"] - df["cycle"]
X, y, groups = df[["s1", "s2"]], df["RUL"], df["id"]
print(cross_val_score(RandomForestRegressor(), X, y, groups=groups, cv=GroupKFold(5)))
