import glob

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupShuffleSplit

X, y, groups = [], [], []
for path in glob.glob("eeg/*.npy"):
    signal = np.load(path)
    count = len(signal) // 256
    X.append(signal[: count * 256].reshape(count, -1))
    y += ["ill" in path] * count
    groups += [path] * count
X, y = np.concatenate(X), np.array(y)
fit, held = next(GroupShuffleSplit(1, random_state=0).split(X, y, groups))
X_train, X_test, y_train, y_test = X[fit], X[held], y[fit], y[held]
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
