import pandas as pd
import ta
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("s.csv")
df["rsi"] = ta.momentum.RSIIndicator(close=df["close"], window=14).rsi()
X, y = df[["rsi"]], df["signal"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL301
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
