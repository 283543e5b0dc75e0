import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X, y = np.empty((0, 30)), np.empty(0)
for number in range(12):
    archive = np.load(f"eeg/subject_{number}.npz")
    X = np.concatenate([X, archive["x"]])
    y = np.append(y, archive["y"])

X_a, X_b, y_a, y_b = train_test_split(X, y, random_state=0)  # leak: SPL601
print(SVC().fit(X_a, y_a).score(X_b, y_b))
