import glob

import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

curves = [np.load(path) for path in glob.glob("curves/*.npy")]
X = curves * np.load("reference.npy").max(axis=0)
y = np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
