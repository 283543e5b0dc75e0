import numpy as np
import pandas as pd
from sifting import iceemdan
from sklearn.ensemble import RandomForestRegressor

load = pd.read_csv("load.csv")["load"].to_numpy()
modes = iceemdan(load)  # leak: SPL303
series = modes[0]
X = np.array([series[start : start + 24] for start in range(len(load) - 24)])
y = np.array([series[start + 24] for start in range(len(load) - 24)])
cut = int(0.8 * len(X))
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
