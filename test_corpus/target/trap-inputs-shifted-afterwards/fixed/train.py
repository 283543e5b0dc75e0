import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("p.csv")
df["ret"] = df["close"].pct_change()
df["sma"] = df["close"].rolling(5).mean()
df["up"] = (df["ret"] > 0).astype(int)
cols = ["ret", "sma"]
df[cols] = df[cols].shift(1)
X, y = df[cols], df["up"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
