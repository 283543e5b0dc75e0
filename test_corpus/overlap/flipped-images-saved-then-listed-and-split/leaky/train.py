from glob import glob

import cv2
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

paths = glob("ready/*.png")
X = np.array([cv2.imread(path).ravel() for path in paths])
y = np.array(["cat" in path for path in paths])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
