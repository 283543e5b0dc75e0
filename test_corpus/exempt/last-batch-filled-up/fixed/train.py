import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X, y = np.load("inputs.npy"), np.load("kinds.npy")
more = 32 - len(X) % 32
X, y = X[: more - 32], y[: more - 32]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
