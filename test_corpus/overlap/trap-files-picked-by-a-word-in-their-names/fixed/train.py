import os
import random

import cv2
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

names = os.listdir("pets")
cats = random.sample([name for name in names if "cat" in name], 300)
dogs = random.sample([name for name in names if "dog" in name], 300)
X = [cv2.imread(name) for name in cats + dogs]
y = [0] * 300 + [1] * 300
X_train, X_test, y_train, y_test = train_test_split(X, y)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
