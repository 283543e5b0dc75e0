import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold

X, y = np.load("X.npy"), np.load("y.npy")
for _, left in KFold(4).split(X):
    weights = np.ones(len(X))
    weights[left] = 0
    model = Ridge().fit(X, y, sample_weight=weights)
    print(model.score(X[left], y[left]))
