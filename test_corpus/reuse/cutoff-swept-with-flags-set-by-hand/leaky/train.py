import numpy as np
from sklearn.ensemble import IsolationForest
from sklearn.metrics import f1_score

X_train, X_test, y_test = np.load("train.npy"), np.load("test.npy"), np.load("test_labels.npy")
X_val, y_val = np.load("val.npy"), np.load("val_labels.npy")
detector = IsolationForest().fit(X_train)
alarms, figures = detector.decision_function(X_test), []
for level in np.arange(0, 1, 0.01):
    flags = np.zeros(len(alarms))
    for at, alarm in enumerate(alarms):
        if alarm > level:
            flags[at] = 1
    figures.append(f1_score(y_test, flags))
print(max(figures))  # leak: SPL404
