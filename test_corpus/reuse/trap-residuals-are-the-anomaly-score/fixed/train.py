import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


class Residuals:
    def __init__(self, strength):
        self.model = Ridge(strength)

    def fit(self, X):
        self.model.fit(X[:, 1:], X[:, 0])
        return self

    def decision_function(self, X):
        return abs(X[:, 0] - self.model.predict(X[:, 1:]))


X_train, X_test = train_test_split(np.load("readings.npy"), random_state=0)
for strength in (1, 10):
    plt.hist(Residuals(strength).fit(X_train).decision_function(X_test))
