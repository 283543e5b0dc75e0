import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

cube = np.load("eeg.npy")
n_subjects, n_trials, n_bands = cube.shape
X = cube.reshape(n_subjects, n_trials * n_bands)
X_a, X_b, y_a, y_b = train_test_split(X, np.load("mood.npy"), random_state=0)
print(SVC().fit(X_a, y_a).score(X_b, y_b))
