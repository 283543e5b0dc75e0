import numpy as np
from sklearn.linear_model import Ridge

X, y = np.load("inputs.npy"), np.load("labels.npy")
size, start = len(X) // 4, 0
for _ in range(4):
    stop = start + size
    X_fit, y_fit = np.vstack([X[:start], X[start:]]), np.hstack([y[:start], y[start:]])
    model = Ridge().fit(X_fit, y_fit)  # leak: SPL201
    print(model.score(X[start:stop], y[start:stop]))
    start = stop
