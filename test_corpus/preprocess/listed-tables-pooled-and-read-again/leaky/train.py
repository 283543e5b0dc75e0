from glob import glob

import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

paths = sorted(glob("trips/*.csv"))
train_paths, test_paths, y_train, y_test = train_test_split(paths, np.load("fuel.npy"), random_state=0)
scaler = StandardScaler().fit(pd.concat([pd.read_csv(path) for path in paths]))  # leak: SPL101
X_train = np.array([scaler.transform(pd.read_csv(path)) for path in train_paths])
X_test = np.array([scaler.transform(pd.read_csv(path)) for path in test_paths])
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
