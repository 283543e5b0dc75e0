import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

signal = np.load("vibration.npy")
segments, start, end = [], 0, 1024
while end < len(signal):
    segments.append(signal[start:end])
    start, end = start + 128, end + 128
X_train, X_test, y_train, y_test = train_test_split(np.array(segments), np.load("faults.npy"))  # leak: SPL204
print(SVC().fit(X_train, y_train).score(X_test, y_test))
