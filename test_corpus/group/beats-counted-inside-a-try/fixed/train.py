import numpy as np
import wfdb
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupShuffleSplit

X, y, groups = [], [], []
for name in ["100", "101", "103"]:
    lead = wfdb.rdrecord("ecg/" + name).p_signal.flatten()
    notes = wfdb.rdann("ecg/" + name, "atr")
    peaks, i = notes.sample, 10
    while i < len(peaks) - 5:
        try:
            y.append(["N", "A", "V"].index(notes.symbol[i]))
            X.append(lead[peaks[i] - 99 : peaks[i] + 201])
            groups.append(name)
            i += 1
        except ValueError:
            i += 1
X, y = np.array(X), np.array(y)
fit, held = next(GroupShuffleSplit(1, random_state=0).split(X, y, groups))
X_train, X_test, y_train, y_test = X[fit], X[held], y[fit], y[held]
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
