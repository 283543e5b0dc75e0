import glob
import random

import cv2
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import accuracy_score

files = glob.glob("i/*.png")
patients = sorted({f.split("_")[0] for f in files})
random.shuffle(patients)
n = int(0.8 * len(patients))
train, test = patients[:n], patients[n:]
X_train = [cv2.imread(f) for f in files if f.split("_")[0] in train]
X_test = [cv2.imread(f) for f in files if f.split("_")[0] in test]
y_train, y_test = np.load("a.npy"), np.load("b.npy")
clf = RandomForestClassifier().fit(X_train, y_train)
print(accuracy_score(y_test, clf.predict(X_test)))
