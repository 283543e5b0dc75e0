import glob

import cv2
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import accuracy_score
from sklearn.model_selection import (
    train_test_split,
)

X, y = [], []
for f in glob.glob("i/*.png"):
    subject_id = int(f.split("_")[0])
    X.append(cv2.imread(f))
    y.append(subject_id - 1)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=0)
clf = RandomForestClassifier().fit(X_train, y_train)
print(accuracy_score(y_test, clf.predict(X_test)))
