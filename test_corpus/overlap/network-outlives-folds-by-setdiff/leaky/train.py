import keras
import numpy as np

X, y = np.load("inputs.npy"), np.load("labels.npy")
order = np.random.permutation(len(X))
size = len(X) // 10
model = keras.Sequential([keras.layers.Dense(1)])
for fold in range(10):
    held = order[fold * size : (fold + 1) * size]
    kept = np.setdiff1d(order, held)
    model.fit(X[kept], y[kept])  # leak: SPL201
    print(model.evaluate(X[held], y[held]))
