import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("prices.csv")
df["next"] = df["close"].shift(-1)  # leak: SPL303
df["up"] = (df["next"] > df["close"]).astype(int)
X = df.drop(columns="up")
y = df["up"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
