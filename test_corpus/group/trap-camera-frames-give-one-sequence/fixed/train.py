import cv2
from landmarks import keypoints
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split

cap = cv2.VideoCapture(0)
X, y = [], []
for a in range(3):
    for _sequence in range(30):
        w = []
        for _step in range(30):
            ret, frame = cap.read()
            w.append(keypoints(frame))
        X.append(w)
        y.append(a)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=0)
clf = RandomForestClassifier().fit(X_train, y_train)
print(accuracy_score(y_test, clf.predict(X_test)))
