import numpy as np
from sklearn.svm import SVC

X, y = np.load("ravdess/features.npy"), np.load("ravdess/moods.npy")
X_train, X_val, y_train, y_val = X[:1200][::2], X[1200:], y[:1200][::2], y[1200:]
print(SVC().fit(X_train, y_train).score(X_val, y_val))
