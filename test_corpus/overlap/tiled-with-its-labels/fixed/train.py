import numpy as np
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X, y = load_digits(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
X_train, y_train = np.tile(X_train, (3, 1)), np.tile(y_train, 3)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
