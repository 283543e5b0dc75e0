import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVR

signal = np.load("load.npy")
first, second = train_test_split(np.arange(len(signal) - 24), random_state=0)  # leak: SPL204
X_a = np.array([signal[at : at + 24] for at in first])
X_b = np.array([signal[at : at + 24] for at in second])
print(SVR().fit(X_a, signal[first + 24]).score(X_b, signal[second + 24]))
