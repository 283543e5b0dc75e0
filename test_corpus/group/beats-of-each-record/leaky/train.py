import numpy as np
import wfdb
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y, groups = [], [], []
for number in ["100", "101", "103", "105"]:
    signal = wfdb.rdrecord(f"ecg/{number}").p_signal[:, 0]
    marks = wfdb.rdann(f"ecg/{number}", "atr")
    for peak, kind in zip(marks.sample, marks.symbol):
        X.append(signal[peak - 90 : peak + 90])
        y.append(kind)
        groups.append(number)
X, y = np.array(X), np.array(y)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
