import numpy as np
from sklearn.svm import SVC

signal, y = np.load("motion.npy"), np.load("activities.npy")
X_train, y_train, X_test, y_test = [], [], [], []
for start in range(0, len(signal) - 128, 64):
    if start < 0.8 * len(signal):
        X_train.append(signal[start : start + 128])
        y_train.append(y[start])
    else:
        X_test.append(signal[start : start + 128])
        y_test.append(y[start])
print(SVC().fit(X_train, y_train).score(X_test, y_test))
