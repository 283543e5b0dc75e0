import keras
import numpy as np

X, y = np.load("inputs.npy"), np.load("labels.npy")
model = keras.Sequential([keras.layers.Dense(1)])
for end in range(500, len(X), 50):
    X_train, y_train = X[end - 500 : end], y[end - 500 : end]
    X_test, y_test = X[end : end + 50], y[end : end + 50]
    model.fit(X_train, y_train)
    print(model.evaluate(X_test, y_test))
