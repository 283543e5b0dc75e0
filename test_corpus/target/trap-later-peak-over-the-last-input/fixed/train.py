import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor

load = pd.read_csv("load.csv")["load"].to_numpy()
X, y = [], []
for start in range(len(load) - 24):
    X.append(load[start : start + 12])
    y.append(max(load[start + 12 : start + 24]) / load[start + 11])
X, y = np.array(X), np.array(y)
cut = int(0.8 * len(X))
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
