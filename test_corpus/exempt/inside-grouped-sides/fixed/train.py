import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV, GroupKFold

X, y, patients = np.load("x.npy"), np.load("y.npy"), np.load("patients.npy")
for kept, held in GroupKFold(5).split(X, y, patients):
    search = GridSearchCV(Ridge(), {"alpha": [1, 10]}, cv=GroupKFold(3))
    search.fit(X[kept], y[kept], groups=patients[kept])
    print(search.score(X[held], y[held]))
