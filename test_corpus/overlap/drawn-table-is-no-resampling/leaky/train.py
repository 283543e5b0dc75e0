import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X, y = np.load("X.npy"), np.load("y.npy")
drawn = np.random.choice(len(X), 2 * len(X))  # leak: SPL203
X_train, X_test, y_train, y_test = train_test_split(X[drawn], y[drawn], random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
