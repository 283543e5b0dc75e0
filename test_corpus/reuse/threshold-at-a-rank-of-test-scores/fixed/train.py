import numpy as np
from sklearn.ensemble import IsolationForest
from sklearn.metrics import f1_score

X_train, X_test, y_test = np.load("train.npy"), np.load("test.npy"), np.load("test_labels.npy")
detector = IsolationForest().fit(X_train)
alarms = detector.decision_function(X_test)
threshold = np.sort(detector.decision_function(X_train))[-40]
print(f1_score(y_test, alarms >= threshold))
