import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

rows = pd.read_csv("rows.csv")
X, y = rows[["dose", "age"]].values, rows.effect.values
cut = int(len(rows) * 0.8)
X_test, y_test = X[cut:], y[cut:]
X_train = np.zeros((len(X), 2))
for at in range(len(X_train)):
    X_train[at] = X[at]
model = Ridge().fit(X_train, y[: len(X_train)])  # leak: SPL201
print(model.score(X_test, y_test))
