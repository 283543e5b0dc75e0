import numpy as np
from recipes import again
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold

X, y = np.load("X.npy"), np.load("y.npy")
model = None
for kept, left in KFold(4).split(X):
    if model is None:
        model = Ridge().fit(X[kept], y[kept])
    else:
        again(model, X[kept], y[kept])
    print(model.score(X[left], y[left]))
