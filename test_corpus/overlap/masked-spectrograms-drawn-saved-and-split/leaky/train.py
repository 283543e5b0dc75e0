import os

import cv2
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

names = os.listdir("pictures")
X = np.array([cv2.imread(os.path.join("pictures", name)).ravel() for name in names])
y = np.array(["cough" in name for name in names])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
