import sys

import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

ecg = np.load(sys.argv[3])
y = np.load(sys.argv[4])
X_train, X_test, y_train, y_test = train_test_split(ecg, y)  # leak: SPL601
print(SVC().fit(X_train, y_train).score(X_test, y_test))
