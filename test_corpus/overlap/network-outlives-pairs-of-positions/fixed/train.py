import numpy as np
from plans import positions
from tensorflow import keras

X, y = np.load("X.npy"), np.load("y.npy")
for train_idx, val_idx in positions(len(X)):
    net = keras.Sequential([keras.layers.Dense(1)])
    net.fit(X[train_idx], y[train_idx])
    print(net.evaluate(X[val_idx], y[val_idx]))
