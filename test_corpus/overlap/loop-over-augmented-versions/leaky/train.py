import os

import cv2
import orchard
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y = [], []
for folder, _, names in os.walk("leaves"):
    for name in names:
        image = cv2.imread(os.path.join(folder, name))
        for version in orchard.augment(image):
            X.append(version)  # leak: SPL203
            y.append(folder)
X_train, X_test, y_train, y_test = train_test_split(X, y)
print(RandomForestClassifier().fit(X_train, y_train).score(X_test, y_test))
