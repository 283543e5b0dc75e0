import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

x, y = np.load("x.npy"), np.load("y.npy")
padded = np.concatenate([x, x[-1:]])
x_train, x_test, y_train, y_test = train_test_split(padded, y)
print(Ridge().fit(x_train, y_train).score(x_test, y_test))
