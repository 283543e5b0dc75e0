import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

channels = np.load("eeg.npy")
powers = [channels[:, at : at + 256].std(axis=1) for at in range(0, 7680, 128)]
X = np.stack(powers, axis=0)
X_a, X_b, y_a, y_b = train_test_split(X, np.load("mood.npy"), random_state=0)  # leak: SPL204
print(SVC().fit(X_a, y_a).score(X_b, y_b))
