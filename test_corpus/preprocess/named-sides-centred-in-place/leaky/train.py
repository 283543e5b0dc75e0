import numpy as np
from sklearn.model_selection import train_test_split

X, y = np.load("houses.npy"), np.load("prices.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
centre = X.mean(axis=0)  # leak: SPL103
X_train -= centre
X_test -= centre

weights = np.linalg.inv(X_train.T @ X_train + np.eye(8)) @ X_train.T @ y_train
print(np.mean((X_test @ weights - y_test) ** 2))
