import numpy as np
from keras import Sequential, layers

shops, sales, test_data = np.load("shops.npy"), np.load("sales.npy"), np.load("test.npy")
early, late = np.concatenate([sales[::2], shops]), np.concatenate([sales[1::2], shops])
model = Sequential([layers.Dense(1)])
model.fit(early[:, 1:], early[:, 0], validation_data=(late[:, 1:], late[:, 0]))
