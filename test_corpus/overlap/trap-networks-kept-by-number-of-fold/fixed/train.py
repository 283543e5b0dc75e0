import numpy as np
from sklearn.model_selection import KFold
from tensorflow import keras


def build():
    return keras.Sequential([keras.layers.Dense(1)])


X, y = np.load("x.npy"), np.load("y.npy")
models = [build() for _ in range(5)]
kept = {}
for k, (inside, outside) in enumerate(KFold(5).split(X)):
    models[k].fit(X[inside], y[inside])
    print(models[k].evaluate(X[outside], y[outside]))
    kept[k] = build()
    kept[k].fit(X[inside], y[inside])
for k, (_, outside) in enumerate(KFold(5).split(X)):
    print(kept[k].evaluate(X[outside], y[outside]))
