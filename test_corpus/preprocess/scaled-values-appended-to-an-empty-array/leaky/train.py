import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import scale

loads = pd.read_csv("loads.csv")
values = scale(loads["load"].values)  # leak: SPL101
X = np.array([])
for value in values:
    X = np.append(X, value)
X_train, X_test, y_train, y_test = train_test_split(X, loads["price"], shuffle=False)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
