import os

import cv2
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X, y = [], []
for name in pd.read_csv("birds.csv")["name"]:
    for file in os.listdir(os.path.join("pictures", name)):
        X.append(cv2.imread(os.path.join("pictures", name, file)).ravel())
        y.append(name)
X_train, X_test, y_train, y_test = train_test_split(X, y)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
