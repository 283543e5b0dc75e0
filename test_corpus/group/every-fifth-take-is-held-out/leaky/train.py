import numpy as np
from sklearn.svm import SVC

X, y = np.load("ravdess/features.npy"), np.load("ravdess/moods.npy")
rows = list(range(len(X)))
val_rows = rows[::5]  # leak: SPL601
train_rows = list(set(rows) - set(val_rows))
print(SVC().fit(X[train_rows], y[train_rows]).score(X[val_rows], y[val_rows]))
