import numpy as np
from scipy.io import loadmat
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

X, y = [], []
for s in range(1, 33):
    data = loadmat(f"s{s:02d}.mat")
    for trial in range(40):
        X.append(data["data"][trial].mean(axis=1))
        y.append(data["labels"][trial, 0])
groups = np.repeat(range(32), 40)
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
