import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

scans, y = np.load("scans.npy"), np.load("classes.npy")
versions = np.stack([scans, scans**2])
X = np.moveaxis(versions, 0, -1)
X_train, X_test, y_train, y_test = train_test_split(X, y)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
