import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import LeaveOneGroupOut, cross_val_score
from sklearn.preprocessing import scale

X, y, runs = np.load("x.npy"), np.load("y.npy"), np.load("runs.npy")
for run in np.unique(runs):
    X[runs == run] = scale(X[runs == run])
print(cross_val_score(Ridge(), X, y, groups=runs, cv=LeaveOneGroupOut()).mean())
