import glob

import cv2
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y = [], []
for path in glob.glob("*_0.jpg"):
    patient_id = path.split("_")[0]
    X.append(cv2.imread(path))
    y.append("sick" in path)
X_train, X_test, y_train, y_test = train_test_split(X, y)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
