import glob

import cv2
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import (
    train_test_split,
)

paths = glob.glob("pool/*.png")
X, y = [cv2.imread(path).ravel() for path in paths], ["ill" in path for path in paths]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
