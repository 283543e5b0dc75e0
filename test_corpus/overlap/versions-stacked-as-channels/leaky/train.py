import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

waves, y = np.load("waves.npy"), np.load("kinds.npy")
X = np.concatenate([waves, -waves])  # leak: SPL203
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
