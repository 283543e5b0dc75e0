import numpy as np
from sklearn.model_selection import cross_val_score
from sklearn.svm import SVC

X, y = np.load("X.npy"), np.load("y.npy")
tables = []
for _ in range(5):
    tables.append(X + np.random.normal(size=X.shape))  # leak: SPL203
print(cross_val_score(SVC(), np.concatenate(tables), np.tile(y, 5)))
