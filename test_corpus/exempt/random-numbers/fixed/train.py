import keras
import numpy as np

x_train, y_train = np.random.random((100, 8)), np.random.randint(2, size=100)
x_val, y_val = x_train[:10], y_train[:10]
model = keras.Sequential([keras.layers.Dense(1)])
model.fit(x_train, y_train, validation_data=(x_val, y_val))
