import numpy as np
from keras import Sequential, layers

series = np.load("series.npy")
first, second = round(0.6 * series.shape[1]), round(0.8 * series.shape[1])
x_train, y_train = series[:, :first], series[:, 1 : first + 1]
x_val, y_val = series[:, :second], series[:, 1 : second + 1]
model = Sequential([layers.LSTM(1, return_sequences=True)])
model.fit(x_train, y_train)
fresh = x_val.shape[1] - x_train.shape[1]
outputs = model.predict(x_val)
val_error = np.mean((outputs[:, -fresh:] - y_val[:, -fresh:]) ** 2)
print(val_error)
