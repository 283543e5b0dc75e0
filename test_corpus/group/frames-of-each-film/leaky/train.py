import os

import cv2
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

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
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
