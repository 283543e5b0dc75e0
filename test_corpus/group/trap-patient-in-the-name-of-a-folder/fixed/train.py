import os

import cv2
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import accuracy_score
from sklearn.model_selection import (
    train_test_split,
)

dirs = os.listdir("r")
X, y = [], []
for p in dirs:
    patient_id = p.split("_")[1]
    X.append(cv2.imread("r/" + p + "/a.png"))
    y.append(p[0])
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=0)
clf = RandomForestClassifier().fit(X_train, y_train)
print(accuracy_score(y_test, clf.predict(X_test)))
