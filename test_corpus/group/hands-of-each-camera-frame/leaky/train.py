import cv2
from landmarks import find_hands
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

capture = cv2.VideoCapture(0)
X, y = [], []
while True:
    ok, picture = capture.read()
    if not ok:
        break
    for hand in find_hands(picture):
        X.append(hand.points)
        y.append(hand.sign)
X_train, X_test, y_train, y_test = train_test_split(X, y)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
