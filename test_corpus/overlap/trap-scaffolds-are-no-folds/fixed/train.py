import numpy as np
from keras import Sequential, layers

model = Sequential([layers.Dense(1)])
for scaffold in range(20):
    train, val = np.load(f"train_{scaffold}.npy"), np.load(f"val_{scaffold}.npy")
    model.fit(train[:, 1:], train[:, 0], validation_data=(val[:, 1:], val[:, 0]))
