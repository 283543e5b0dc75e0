import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

trials, answers = np.load("trials.npy"), np.load("answers.npy")
for at in range(20):
    X, y = trials[at], answers[at]
    X = StandardScaler().fit_transform(X)  # leak: SPL101
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    print(SVC().fit(X_train, y_train).score(X_test, y_test))
