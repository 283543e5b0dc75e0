import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

signal, X, waited = np.load("quakes.npy"), [], 0
for at in range(len(signal) - 1000):
    if waited == 100:
        X.append(signal[at : at + 1000])
        waited = 0
    else:
        waited = waited + 1

X_a, X_b, y_a, y_b = train_test_split(np.array(X), np.load("due.npy"), shuffle=False)
print(SVC().fit(X_a, y_a).score(X_b, y_b))
