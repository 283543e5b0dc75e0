import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

takes, outcomes = np.load("takes.npy"), np.load("outcomes.npy")
X, y = takes.reshape(len(takes) * 12, -1), np.repeat(outcomes, 12)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
print(SVC().fit(X_train, y_train).score(X_test, y_test))
