import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC


def augment(X, y):
    return X + np.random.normal(size=X.shape), y


X, y = np.load("inputs.npy"), np.load("labels.npy")
X, y = augment(X, y)
X_train, X_test, y_train, y_test = train_test_split(X, y)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
