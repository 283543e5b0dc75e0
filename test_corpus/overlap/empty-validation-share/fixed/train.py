import numpy as np
from tensorflow import keras


def fit(inputs, labels, share):
    end = int(len(inputs) * (1.0 - share))
    model = keras.Sequential([keras.layers.Dense(1)])
    model.fit(inputs[:end], labels[:end], validation_data=(inputs[end:], labels[end:]))
    return model


table = np.loadtxt("wells.csv")
fit(table[:, 1:], table[:, 0], 0)
