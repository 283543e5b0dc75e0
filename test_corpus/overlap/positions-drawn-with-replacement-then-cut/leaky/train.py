import numpy as np
from sklearn.linear_model import Ridge

X, y = np.load("soil.npy"), np.load("yield.npy")
order = np.random.randint(0, len(X), len(X))  # leak: SPL203
first, rest = order[:800], order[800:]
print(Ridge().fit(X[first], y[first]).score(X[rest], y[rest]))
