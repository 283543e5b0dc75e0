import numpy as np
from plans import positions
from tensorflow import keras

X, y = np.load("X.npy"), np.load("y.npy")
net = keras.Sequential([keras.layers.Dense(1)])
for train_idx, val_idx in positions(len(X)):
    net.fit(X[train_idx], y[train_idx])  # leak: SPL201
    print(net.evaluate(X[val_idx], y[val_idx]))
