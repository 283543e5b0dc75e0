import numpy as np
from sklearn.svm import SVC

signal, y = np.load("motion.npy"), np.load("activities.npy")
count = (len(signal) - 64) // 16 + 1
X = np.zeros((count, 64))
for at in range(count):
    X[at, :] = signal[at * 16 : at * 16 + 64]
order = np.arange(len(X))
cut = int(np.ceil(len(X) * 0.8))
print(SVC().fit(X[order[:cut], :], y[order[:cut]]).score(X[order[cut:], :], y[order[cut:]]))
