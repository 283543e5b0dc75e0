import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor

load = pd.read_csv("load.csv")["load"].to_numpy()
days = np.array([load[start : start + 24] for start in range(len(load) - 24)])
days = days / days[:, :-1].max(axis=1, keepdims=True)
X, y = days[:, :-1], days[:, -1]
cut = int(0.8 * len(X))
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
