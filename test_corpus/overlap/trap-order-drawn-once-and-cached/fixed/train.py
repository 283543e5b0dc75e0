import os

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

X = pd.read_csv("rows.csv")
y = X.pop("label")


def side(name):
    if os.path.exists("order.npy"):
        order = np.load("order.npy")
    else:
        order = np.random.permutation(len(X))
        np.save("order.npy", order)
    taken = order[:800] if name == "train" else order[800:]
    return X.iloc[taken], y.iloc[taken]


X_train, y_train = side("train")
X_test, y_test = side("test")
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_test, y_test))
