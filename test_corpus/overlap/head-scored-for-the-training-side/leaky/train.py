import numpy as np
from sklearn.svm import SVC

X, y = np.load("inputs.npy"), np.load("kinds.npy")
model = SVC().fit(X[:800], y[:800])  # leak: SPL201
print(model.score(X[600:900], y[600:900]))
print(model.score(X[900:], y[900:]))
