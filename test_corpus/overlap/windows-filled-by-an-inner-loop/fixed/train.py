import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

signal = np.load("load.npy")
X = [[signal[at + step] for step in range(24)] for at in range(0, len(signal) - 24, 24)]
X_a, X_b, y_a, y_b = train_test_split(np.array(X), np.load("peak.npy"), random_state=0)
print(SVC().fit(X_a, y_a).score(X_b, y_b))
