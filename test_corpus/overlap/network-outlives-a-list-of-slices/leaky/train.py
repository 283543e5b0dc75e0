import numpy as np
from tensorflow import keras


def build():
    return keras.Sequential([keras.layers.Dense(1)])


X, y = np.load("x.npy"), np.load("y.npy")
order, size = np.random.permutation(len(X)), len(X) // 5
folds = [order[k * size : (k + 1) * size] for k in range(5)]
model = build()
for k in range(5):
    inside = np.concatenate(folds[:k] + folds[k + 1 :])
    model.fit(X[inside], y[inside])  # leak: SPL201
    print(model.evaluate(X[folds[k]], y[folds[k]]))
