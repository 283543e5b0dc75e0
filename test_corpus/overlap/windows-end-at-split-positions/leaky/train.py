import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

load = np.load("load.npy")


def examples(hours):
    return np.array([load[hour - 24 : hour] for hour in hours]), np.array([load[hour] for hour in hours])


most, rest = train_test_split(np.arange(24, len(load)), shuffle=True)  # leak: SPL204
X_train, y_train = examples(most)
X_test, y_test = examples(rest)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
