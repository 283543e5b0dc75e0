import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

with open("plots.npy", "rb") as file:
    spring = np.load(file)
    autumn = np.load(file)
X = np.concatenate([spring, autumn])
X_train, X_test, y_train, y_test = train_test_split(X, np.load("yields.npy"), random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
