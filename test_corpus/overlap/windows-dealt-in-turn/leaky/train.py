import numpy as np
from sklearn.svm import SVC

signal, y = np.load("scalp.npy"), np.load("mood.npy")
windows = np.array([signal[at : at + 256] for at in range(0, len(signal) - 256, 16)])
X_train, y_train, X_test, y_test = [], [], [], []
for at in range(len(windows)):
    if at % 8 == 0:
        X_test.append(windows[at])  # leak: SPL204
        y_test.append(y[at])
    else:
        X_train.append(windows[at])
        y_train.append(y[at])
print(SVC().fit(X_train, y_train).score(X_test, y_test))
