import numpy as np
from scipy.io import loadmat
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

store = loadmat("recordings.mat")
rest = np.transpose(store["rest"])
task = np.transpose(store["task"])
X = np.concatenate((rest, task), axis=0)
y = np.concatenate((np.zeros(rest.shape[0]), np.ones(task.shape[0])))
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
