import numpy as np
from tensorflow import keras

load = np.load("load.npy")
X = np.array([load[at : at + 24] for at in range(len(load) - 24)])
y = load[24:]
model = keras.Sequential([keras.layers.LSTM(8), keras.layers.Dense(1)])
history = model.fit(X, y, validation_split=0.2)
print(history.history["val_loss"])
