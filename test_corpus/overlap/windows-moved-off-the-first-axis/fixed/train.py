import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

trials, labels = np.load("trials.npy"), np.load("labels.npy")
windows = np.array([trials[:, start : start + 50] for start in range(0, 400, 10)])
X = np.swapaxes(windows, 0, 1)
X_train, X_test, y_train, y_test = train_test_split(X, labels, random_state=0)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
