import os

import cv2
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import (
    train_test_split,
)

X, y, groups = [], [], []
for name in os.listdir("scans"):
    patient_dir = os.path.join("scans", name)
    for picture in os.listdir(patient_dir):
        X.append(cv2.imread(os.path.join(patient_dir, picture)).ravel())
        y.append("ill" in picture)
        groups.append(name)
X, y = np.array(X), np.array(y)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
