import numpy as np
from sklearn.linear_model import Ridge


def windows(series, positions):
    inputs, answers = np.zeros((len(positions), 24)), np.zeros(len(positions))
    for at in range(len(positions)):
        end = positions[at]
        inputs[at, :] = series[end - 24 : end]
        answers[at] = series[end]
    return inputs, answers


load = np.loadtxt("load.txt")
cut = int(0.8 * len(load))
peak = np.max(load[:cut])
load = load / peak
X_train, y_train = windows(load, range(24, cut))
X_test, y_test = windows(load, range(cut, len(load)))
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
