import numpy as np
from sklearn.svm import SVC

X, y = np.load("inputs.npy"), np.load("kinds.npy")
model = SVC().fit(X[:800], y[:800])
print(model.score(X[:900], y[:900]))
print(model.score(X[900:], y[900:]))
