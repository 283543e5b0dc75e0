import numpy as np
import wfdb
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

X, y, groups = [], [], []
for number in ["100", "101", "103", "105"]:
    signal = wfdb.rdrecord(f"ecg/{number}").p_signal[:, 0]
    marks = wfdb.rdann(f"ecg/{number}", "atr")
    for peak, kind in zip(marks.sample, marks.symbol):
        X.append(signal[peak - 90 : peak + 90])
        y.append(kind)
        groups.append(number)
X, y = np.array(X), np.array(y)
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
