import os

import cv2
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import (
    GroupShuffleSplit,
)

X, y, groups = [], [], []
for name in os.listdir("scans"):
    patient_dir = os.path.join("scans", name)
    for picture in os.listdir(patient_dir):
        X.append(cv2.imread(os.path.join(patient_dir, picture)).ravel())
        y.append("ill" in picture)
        groups.append(name)
X, y = np.array(X), np.array(y)
fit, held = next(GroupShuffleSplit(1, random_state=0).split(X, y, groups))
X_train, X_test, y_train, y_test = X[fit], X[held], y[fit], y[held]
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
