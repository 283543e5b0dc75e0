import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

audio, y = np.load("loudness.npy"), np.load("species.npy")
X_train, X_test, y_train, y_test = train_test_split(audio, y)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
