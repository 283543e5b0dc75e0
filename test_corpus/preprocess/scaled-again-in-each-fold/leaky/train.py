import numpy as np
from scipy.stats import zscore
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold

X, y = zscore(np.load("x.npy")), np.load("y.npy")  # leak: SPL105
for inside, outside in KFold().split(X):
    print(Ridge().fit(X[inside], y[inside]).score(X[outside], y[outside]))
