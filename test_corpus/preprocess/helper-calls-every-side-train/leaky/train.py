import numpy as np
import pandas as pd
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC


def prepare(table):
    X_train = table.to_numpy()
    return StandardScaler().fit_transform(X_train)  # leak: SPL104


X_train = prepare(pd.read_csv("spring.csv"))
X_test = prepare(pd.read_csv("autumn.csv"))
model = SVC().fit(X_train, np.load("spring.npy"))
print(model.score(X_test, np.load("autumn.npy")))
