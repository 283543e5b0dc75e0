import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

real = np.load("spectra.npy")
X = np.vstack([real, np.random.uniform(0, 1, size=real.shape)])
y = np.arange(len(X)) < len(real)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
