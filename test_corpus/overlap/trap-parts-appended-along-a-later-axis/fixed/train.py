import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

spectra = np.load("spectra.npy")
X = np.append(np.real(spectra), np.imag(spectra), 1)
X_a, X_b, y_a, y_b = train_test_split(X, np.load("kind.npy"), random_state=0)
print(SVC().fit(X_a, y_a).score(X_b, y_b))
