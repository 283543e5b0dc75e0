import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

subjects = open("cohort.txt").read().split()
X = np.concatenate([np.load(f"walks/{subject}.npy") for subject in subjects])
y = np.load("gaits.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y)  # leak: SPL601
print(SVC().fit(X_train, y_train).score(X_test, y_test))
