import os

import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X, y = [], []
for patient in os.listdir("scans"):
    for name in os.listdir(f"scans/{patient}"):
        if name.endswith(".npy"):
            y.append(patient.startswith("ill"))
            X.append(np.load(f"scans/{patient}/{name}"))
            break
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
