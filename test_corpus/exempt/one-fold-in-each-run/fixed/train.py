import sys

import keras
import numpy as np
from sklearn.model_selection import KFold

X, y = np.load("x.npy"), np.load("y.npy")
count = 5
model = keras.Sequential([keras.layers.Dense(1)])
for fold, (kept, held) in enumerate(KFold(count).split(X)):
    if fold != int(sys.argv[1]):
        continue
    model.fit(X[kept], y[kept])
    print(model.evaluate(X[held], y[held]))
