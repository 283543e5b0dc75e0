import numpy as np
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import GroupKFold, cross_val_score

X, y, patients = np.load("x.npy"), np.load("y.npy"), np.load("patients.npy")


def report(model, folds):
    print(cross_val_score(model, X, y, groups=patients, cv=folds))


report(Ridge(), GroupKFold(5))
report(Lasso(), GroupKFold(3))
