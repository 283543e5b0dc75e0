import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

df = pd.read_csv("t.txt")
parts = []
for unit in df["unit"].unique():
    own = df[df["unit"] == unit].copy()
    own["rul"] = own["cycle"].max() - own["cycle"]
    parts.append(own)
df = pd.concat(parts)
X, y, groups = df[["s1"]], df["rul"], df["unit"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
