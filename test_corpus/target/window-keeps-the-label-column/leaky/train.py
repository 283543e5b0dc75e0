import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor

steps = pd.read_csv("steps.csv")
X, y = [], []
for start in range(len(steps) - 24):
    window = steps.iloc[start : start + 24]  # leak: SPL502
    X.append(window.to_numpy())
    y.append(window["pace"].iloc[-1])
X, y = np.array(X), np.array(y)
cut = int(0.8 * len(X))
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
