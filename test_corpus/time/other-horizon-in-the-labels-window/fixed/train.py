import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor

days = pd.read_csv("days.csv")
for ahead in (1, 5):
    days[f"gain_{ahead}"] = days["close"].shift(-ahead) / days["close"]
X, y = [], []
for start in range(len(days) - 20):
    X.append(days.iloc[start : start + 20][["volume", "close"]].to_numpy())
    y.append(days.iloc[start + 19]["gain_1"])
X, y = np.array(X), np.array(y)
cut = int(0.8 * len(X))
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
