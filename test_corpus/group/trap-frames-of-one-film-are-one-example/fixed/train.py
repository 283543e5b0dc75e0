import glob
import os

import cv2
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y = [], []
for film in os.listdir("films"):
    X.append([cv2.imread(path) for path in glob.glob(f"stills/{film}_frame_*.jpg")])
    y.append(film[0])
X_train, X_test, y_train, y_test = train_test_split(X, y)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
