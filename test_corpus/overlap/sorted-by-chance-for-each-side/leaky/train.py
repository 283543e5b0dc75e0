import random

import numpy as np
from sklearn.svm import SVC

X, y = np.load("X.npy"), np.load("y.npy")


def side(trains):
    order = sorted(range(len(X)), key=lambda _: random.random())
    picked = order[:800] if trains else order[800:]  # leak: SPL202
    return X[picked], y[picked]


print(SVC().fit(*side(True)).score(*side(False)))
