import numpy as np
from sklearn.model_selection import cross_val_score
from sklearn.svm import SVC

X, y = np.load("X.npy"), np.load("y.npy")
rows, labels = [], []
for part in range(5):
    X, y = np.load(f"X{part}.npy"), np.load(f"y{part}.npy")
    for row, label in zip(X, y, strict=False):
        rows.append(row + np.random.randn(3))
        labels.append(label)
print(cross_val_score(SVC(), rows, labels))
