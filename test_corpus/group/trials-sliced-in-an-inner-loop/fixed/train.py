import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupShuffleSplit

trials, kinds = np.load("trials.npy"), np.load("kinds.npy")
X, y, groups = [], [], []
for number, (signal, kind) in enumerate(zip(trials, kinds)):
    for at in range(0, signal.shape[1], 128):
        X.append(signal[:, at : at + 128])
        y.append(kind)
        groups.append(number)
X, y = np.array(X), np.array(y)
fit, held = next(GroupShuffleSplit(1, random_state=0).split(X, y, groups))
X_train, X_test, y_train, y_test = X[fit], X[held], y[fit], y[held]
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
