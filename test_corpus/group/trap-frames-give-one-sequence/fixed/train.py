import glob

import cv2
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y = [], []
for path in glob.glob("a/*.avi"):
    capture = cv2.VideoCapture(path)
    frames = []
    for _ in range(20):
        ok, frame = capture.read()
        frames.append(frame / 255)
    X.append(frames)
    y.append(path[:3])
X = np.asarray(X)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
