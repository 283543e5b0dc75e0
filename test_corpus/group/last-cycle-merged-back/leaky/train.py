import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

df = pd.read_csv("train.txt", names=["id", "cycle", "s1", "s2"])
rul = pd.DataFrame(df.groupby("id")["cycle"].max()).reset_index()
rul.columns = ["id", "max"]
df = df.merge(rul, on=["id"], how="left")
df["RUL"] = df["max"] - df["cycle"]
X, y, groups = df[["s1", "s2"]], df["RUL"], df["id"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
