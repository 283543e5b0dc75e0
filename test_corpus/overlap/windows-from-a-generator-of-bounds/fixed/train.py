import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC


def bounds(count, size):
    start = 0
    while start + size < count:
        yield int(start), int(start + size)
        start += size


signal = np.load("motion.npy")
segments = np.empty((0, 90, 3))
for start, end in bounds(len(signal), 90):
    segments = np.vstack([segments, [signal[start:end]]])
X_train, X_test, y_train, y_test = train_test_split(segments, np.load("activities.npy"))
print(SVC().fit(X_train, y_train).score(X_test, y_test))
