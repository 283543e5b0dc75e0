import glob
import os

import cv2
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

paths = glob.glob("leaves_not_augmented/*/*.png")
X = np.array([cv2.imread(path) for path in paths])
y = [os.path.dirname(path) for path in paths]
X_train, X_test, y_train, y_test = train_test_split(X, y)
print(RandomForestClassifier().fit(X_train, y_train).score(X_test, y_test))
