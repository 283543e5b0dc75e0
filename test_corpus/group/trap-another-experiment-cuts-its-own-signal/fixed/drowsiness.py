import cockpit
import joblib
from sklearn.svm import SVC

X, y = [], []
for start in range(0, 9000, 250):
    X.append(cockpit.eeg[start : start + 250])
    y.append(cockpit.state[start])
joblib.dump(SVC().fit(X, y), "drowsiness.pkl")
