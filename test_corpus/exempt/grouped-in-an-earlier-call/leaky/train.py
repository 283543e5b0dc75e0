import numpy as np
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import GroupKFold, KFold, cross_val_score

X, y, patients = np.load("x.npy"), np.load("y.npy"), np.load("patients.npy")


def report(model, folds):
    print(cross_val_score(model, X, y, groups=patients, cv=folds))  # leak: SPL602


report(Ridge(), GroupKFold(5))
report(Lasso(), KFold(3, shuffle=True))
