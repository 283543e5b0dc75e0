from random import choices

import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

ages = np.load("ages.npy")
X = np.array([choices(ages)[0] for _ in range(1000)])
X_train, X_test, y_train, y_test = train_test_split(X, np.load("labels.npy"), random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
