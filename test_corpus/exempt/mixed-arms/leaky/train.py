import sys

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from steps import prepared

rows, labels = prepared(np.load("rows.npy")), np.load("labels.npy")
X_train, X_test, y_train, y_test = train_test_split(rows, labels)
if sys.argv[1] == "fewer":
    X_train = X_train[:100]
if sys.argv[2] == "fewer":
    X_train = X_train[:200]
if sys.argv[3] == "fewer":
    X_train = X_train[:300]
if sys.argv[4] == "fewer":
    X_train = X_train[:400]
if sys.argv[5] == "later":
    X_test, y_test = X_test[50:], y_test[50:]
print(Ridge().fit(X_train, y_train[: len(X_train)]).score(X_test, y_test))
