import glob
import os

import cv2
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

X, y, groups = [], [], []
for path in glob.glob("slides/*/*.png"):
    picture = cv2.imread(path)
    for top in range(0, 1024, 64):
        for left in range(0, 1024, 64):
            X.append(picture[top : top + 64, left : left + 64].ravel())
            y.append(os.path.dirname(path))
            groups.append(path)
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
