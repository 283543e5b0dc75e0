import numpy as np
from sklearn.metrics import mean_squared_error
from tensorflow import keras

signal = np.load("signal.npy")
cut, end = int(0.7 * len(signal)), int(0.9 * len(signal))
x_train, y_train = signal[:cut, :-1], signal[:cut, -1]
x_val, y_val = signal[:end, :-1], signal[:end, -1]
model = keras.Sequential([keras.layers.Dense(1)])
model.fit(x_train, y_train)
print(mean_squared_error(y_val[cut:], model.predict(x_val)[cut:]))
