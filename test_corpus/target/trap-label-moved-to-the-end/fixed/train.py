import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

df = pd.read_csv("h.csv")
df["ratio"] = df["a"] / df["b"]
df = df[[c for c in df.columns if c != "charges"] + ["charges"]]
X, y = df.iloc[:, :-1], df["charges"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
