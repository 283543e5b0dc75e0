import random

import keras
import numpy as np

memory = list(np.load("moves.npy"))
model = keras.Sequential([keras.layers.Dense(3)])
model.compile(loss="mse")
for _ in range(1000):
    replay = np.array(random.sample(memory, 32))
    surprise = model.evaluate(replay[:, :4], replay[:, 4:])
    model.train_on_batch(replay[:, :4], replay[:, 4:])
    print(surprise)
