import sys

import keras
import numpy as np
from sklearn.model_selection import KFold

X, y = np.load("x.npy"), np.load("y.npy")
count = int(sys.argv[1])
models = [keras.Sequential([keras.layers.Dense(1)]) for _ in range(count)]
for fold, (kept, held) in enumerate(KFold(count).split(X)):
    model = models[fold]
    model.fit(X[kept], y[kept])
    print(model.evaluate(X[held], y[held]))
