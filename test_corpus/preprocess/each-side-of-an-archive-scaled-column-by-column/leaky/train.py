import numpy as np
from descent import descend
from sklearn.model_selection import train_test_split


def scaled(values):
    for column in range(values.shape[1]):
        values[:, column] = values[:, column] / values[:, column].max()  # leak: SPL104
    return values


X_train, X_test = train_test_split(np.load("houses.npz")["inputs"])
descend(scaled(X_train), scaled(X_test))
