import keras
import numpy as np

X, y = np.load("inputs.npy"), np.load("labels.npy")
model = keras.Sequential([keras.layers.Dense(1)])
for fold in range(5):
    kept = [at for at in range(len(X)) if at % 5 != fold]
    held = [at for at in range(len(X)) if at % 5 == fold]
    model.fit(X[kept], y[kept])  # leak: SPL201
    print(model.evaluate(X[held], y[held]))
