import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

x, y = np.load("x.npy"), np.load("y.npy")
x_train, _, y_train, _ = train_test_split(x, y, random_state=3)
_, x_test, _, y_test = train_test_split(x, y, test_size=0.1, random_state=3)
print(Ridge().fit(x_train, y_train).score(x_test, y_test))
