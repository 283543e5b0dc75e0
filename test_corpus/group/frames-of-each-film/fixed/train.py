import os

import cv2
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

X, y, groups = [], [], []
for label, folder in enumerate(["calm", "fight"]):
    for name in os.listdir(folder):
        capture = cv2.VideoCapture(os.path.join(folder, name))
        while True:
            ok, frame = capture.read()
            if not ok:
                break
            X.append(cv2.resize(frame, (64, 64)).ravel())
            y.append(label)
            groups.append(name)
X, y = np.array(X), np.array(y)
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
