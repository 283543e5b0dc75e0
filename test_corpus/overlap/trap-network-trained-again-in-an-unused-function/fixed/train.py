import os

import keras
import numpy as np

pictures = np.load("pictures.npy")
net = keras.Sequential([keras.layers.Dense(8)])
net.fit(pictures, pictures)


def refresh():
    if not os.path.exists("weights.h5"):
        net.fit(pictures, pictures)
    return net.predict(np.load("later.npy"))
