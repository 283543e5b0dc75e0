import numpy as np
from keras import Sequential, layers
from sklearn.model_selection import KFold

x, y = np.load("x.npy"), np.load("y.npy")
model = Sequential([layers.Dense(1)])
for fold, (train, val) in enumerate(KFold(5).split(x)):
    model.fit(x[train], y[train])  # leak: SPL201
    print(model.evaluate(x[val], y[val]))
    if fold == 3:
        break
