import numpy as np
from keras import Sequential, layers

val = np.load("fold1_val.npy")
model = Sequential([layers.Dense(1)])
for epoch in range(10):
    train = np.load(f"shard_{epoch}.npy")
    batch = val[np.random.choice(len(val), 64)]
    model.fit(train[:, 1:], train[:, 0], validation_data=(batch[:, 1:], batch[:, 0]))
