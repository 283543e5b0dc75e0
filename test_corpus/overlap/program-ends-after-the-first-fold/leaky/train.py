import sys

import numpy as np
from keras import Sequential, layers
from sklearn.model_selection import KFold

x, y = np.load("x.npy"), np.load("y.npy")
model = Sequential([layers.Dense(1)])
for train, val in KFold(5).split(x):
    model.fit(x[train], y[train])  # leak: SPL201
    print(model.evaluate(x[val], y[val]))
    if np.isnan(x[val]).any():
        sys.exit()
