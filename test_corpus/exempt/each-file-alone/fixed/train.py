import glob

import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler


def recordings(folder):
    found = []
    for path in glob.glob(folder + "/*.csv"):
        found.append(StandardScaler().fit_transform(pd.read_csv(path).values))
    return np.concatenate(found)


X_train, X_test = recordings("train"), recordings("test")
print(Ridge().fit(X_train, np.load("train_y.npy")).score(X_test, np.load("test_y.npy")))
