import os

import cv2
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X, y = [], []
for name in os.listdir("digits"):
    for digit in range(10):
        if name.startswith(str(digit)):
            X.append(cv2.imread(name))
            y.append(digit)
X_train, X_test, y_train, y_test = train_test_split(X, y)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
