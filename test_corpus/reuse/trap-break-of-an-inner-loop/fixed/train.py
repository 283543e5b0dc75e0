import numpy as np
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.neural_network import MLPRegressor

X, y = np.load("inputs.npy"), np.load("labels.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = MLPRegressor()
for _epoch in range(50):
    model.partial_fit(X_train, y_train)
    error = mean_squared_error(y_test, model.predict(X_test))
    if error > 0.5:
        for weights in model.coefs_:
            print(weights)
            break
print(error)
