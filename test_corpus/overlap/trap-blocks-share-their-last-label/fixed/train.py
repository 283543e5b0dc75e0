import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

tokens = np.load("tokens.npy")
blocks = np.array([tokens[i : i + 129] for i in range(0, len(tokens) - 128, 128)])
X, y = blocks[:, :-1], blocks[:, -1]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
