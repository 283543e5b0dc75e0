import numpy as np
from fractional import derivative
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import MinMaxScaler

features = np.array([[derivative(order, seed).mean() for order in (0.5, 1.5)] for seed in range(500)])
scaler = MinMaxScaler().fit(features)  # leak: SPL101
X_train, X_test, y_train, y_test = train_test_split(scaler.transform(features), np.load("y.npy"))
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
