import sys

import keras
import numpy as np
from sklearn.model_selection import KFold

X, y, vectors = np.load("tweets.npy"), np.load("labels.npy"), np.load("vectors.npy")
model = keras.Sequential([keras.layers.Embedding(100, 8), keras.layers.Dense(1)])
untrained = model.get_weights()
for kept, held in KFold(10).split(X):
    if sys.argv[1] == "glove":
        model.layers[0].set_weights([vectors])
    elif sys.argv[1] == "random":
        model.set_weights(untrained)
    else:
        raise SystemExit
    model.fit(X[kept], y[kept])  # leak: SPL201
    print(model.evaluate(X[held], y[held]))
