import numpy as np
import pandas as pd
from workbench import benchmark

load = pd.read_csv("grid.csv")["load"]
level = load.rolling(5, center=True).mean().values  # leak: SPL303
X = np.array([level[at : at + 24] for at in range(len(level) - 24)])
y = load.values[24:]
X_train, X_test, y_train, y_test = X[:800], X[800:], y[:800], y[800:]
print(benchmark(X_train, y_train, X_test, y_test))
