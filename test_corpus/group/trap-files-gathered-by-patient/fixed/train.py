import glob
from collections import defaultdict

import cv2
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import accuracy_score
from sklearn.model_selection import (
    train_test_split,
)

by = defaultdict(list)
for f in glob.glob("i/*.png"):
    patient = f.split("_")[0]
    by[patient].append(f)
cases = list(by.values())
tr, te = train_test_split(cases)
X_train = [cv2.imread(f) for c in tr for f in c]
X_test = [cv2.imread(f) for c in te for f in c]
y_train, y_test = np.load("a.npy"), np.load("b.npy")
clf = RandomForestClassifier().fit(X_train, y_train)
print(accuracy_score(y_test, clf.predict(X_test)))
