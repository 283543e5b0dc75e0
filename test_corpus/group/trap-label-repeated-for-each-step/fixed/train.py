import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

X, y = np.load("takes.npy"), np.repeat(np.load("outcomes.npy"), 12).reshape(-1, 12)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
