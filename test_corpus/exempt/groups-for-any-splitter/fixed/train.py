import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold, KFold, cross_val_score

X, y, patients = np.load("x.npy"), np.load("y.npy"), np.load("patients.npy")
for folds in (KFold(5), GroupKFold(5)):
    print(cross_val_score(Ridge(), X, y, groups=patients, cv=folds))
