import numpy as np
from scipy.stats import zscore
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold

X, y = zscore(np.load("x.npy")), np.load("y.npy")
for inside, outside in KFold().split(X):
    centre, spread = X[inside].mean(axis=0), X[inside].std(axis=0)
    model = Ridge().fit((X[inside] - centre) / spread, y[inside])
    print(model.score((X[outside] - centre) / spread, y[outside]))
