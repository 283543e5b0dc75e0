import os

import cv2
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X, y = [], []
for person in os.listdir("faces"):
    for name in os.listdir(f"faces/{person}"):
        X.append(cv2.imread(f"faces/{person}/{name}").ravel())
        y.append(person)

X_a, X_b, y_a, y_b = train_test_split(np.array(X), np.array(y), random_state=0)
print(SVC().fit(X_a, y_a).score(X_b, y_b))
