import keras
import numpy as np

X, y = np.load("X.npy"), np.load("y.npy")
model = keras.Sequential([keras.layers.Dense(1)])
for _ in range(500):
    drawn = np.random.choice(4000, 32, replace=False)
    model.train_on_batch(X[drawn], y[drawn])
X_test, y_test = X[4000:], y[4000:]
print(model.evaluate(X_test, y_test))
