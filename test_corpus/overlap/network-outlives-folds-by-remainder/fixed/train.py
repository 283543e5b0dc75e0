import keras
import numpy as np

X, y = np.load("inputs.npy"), np.load("labels.npy")
for fold in range(5):
    model = keras.Sequential([keras.layers.Dense(1)])
    kept = [at for at in range(len(X)) if at % 5 != fold]
    held = [at for at in range(len(X)) if at % 5 == fold]
    model.fit(X[kept], y[kept])
    print(model.evaluate(X[held], y[held]))
