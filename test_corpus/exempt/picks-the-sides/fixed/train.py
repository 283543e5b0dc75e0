import numpy as np
from sklearn.linear_model import Ridge

X, y = np.load("spectra.npy"), np.load("moisture.npy")
order = np.argsort(np.linalg.norm(X - X.mean(axis=0), axis=1))
near, far = order[:80], order[80:]
print(Ridge().fit(X[near], y[near]).score(X[far], y[far]))
