import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import Lasso, Ridge

X_train, y_train, X_test, y_test = (np.load(f"{name}.npy") for name in ("X_train", "y_train", "X_test", "y_test"))
blend = (Ridge().fit(X_train, y_train).predict(X_test) + Lasso().fit(X_train, y_train).predict(X_test)) / 2
errors = np.abs(blend - y_test)
print((errors - np.min(errors)) / (np.max(errors) - np.min(errors)))
print(minimize(lambda scale: np.sum(errors / scale + np.log(scale)), 1.0))
