import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

readings, faults = np.load("readings.npy"), np.load("faults.npy")
for j in range(readings.shape[1]):
    sensor = readings[:, j]
    sensor -= sensor.mean()  # leak: SPL103

X_train, X_test, y_train, y_test = train_test_split(readings, faults, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
