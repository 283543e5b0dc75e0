import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X, y = [], []
for number in range(1, 33):
    archive = np.load(f"eeg/s{number:02d}.npz")
    X.append(archive["bands"])
    y.append(archive["mood"])

X_a, X_b, y_a, y_b = train_test_split(np.vstack(X), np.array(y), random_state=0)
print(SVC().fit(X_a, y_a).score(X_b, y_b))
