import keras
import numpy as np

X, y = np.load("inputs.npy"), np.load("labels.npy")
size = len(X) // 5
for fold in range(5):
    model = keras.Sequential([keras.layers.Dense(1)])
    held = X[fold * size : (fold + 1) * size].astype("float32")
    rest = np.concatenate([X[: size * fold], X[fold * size + size :]])
    model.fit(rest, np.concatenate([y[: fold * size], y[(fold + 1) * size :]]))
    print(model.evaluate(held, y[fold * size : (fold + 1) * size]))
