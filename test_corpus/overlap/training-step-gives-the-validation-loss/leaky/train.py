import keras
import numpy as np
from sklearn.model_selection import train_test_split


def run(inputs, labels):
    x_train, x_val, y_train, y_val = train_test_split(inputs, labels)
    model = keras.Sequential([keras.layers.Dense(2)])
    for _ in range(9):
        loss = model.train_on_batch(x_train, y_train)
        val_loss = model.train_on_batch(x_val, y_val)  # leak: SPL201
        print(loss, val_loss)


run(np.load("inputs.npy"), np.load("labels.npy"))
