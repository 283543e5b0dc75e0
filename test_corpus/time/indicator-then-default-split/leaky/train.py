import pandas as pd
import talib
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("prices.csv")
df["rsi"] = talib.RSI(df["close"].values, timeperiod=10)
X, y = df[["rsi", "volume"]], df["signal"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL301
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
