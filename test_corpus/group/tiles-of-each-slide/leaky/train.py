import glob
import os

import cv2
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y, groups = [], [], []
for path in glob.glob("slides/*/*.png"):
    picture = cv2.imread(path)
    for top in range(0, 1024, 64):
        for left in range(0, 1024, 64):
            X.append(picture[top : top + 64, left : left + 64].ravel())
            y.append(os.path.dirname(path))
            groups.append(path)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
