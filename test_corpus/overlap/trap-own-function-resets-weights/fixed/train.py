import keras
import numpy as np
from sklearn.model_selection import KFold

X, y = np.load("x.npy"), np.load("y.npy")
count = 5
model = keras.Sequential([keras.layers.Dense(1)])


def reset_weights(network):
    for layer in network.layers:
        layer.kernel.assign(layer.kernel_initializer(layer.kernel.shape))


for kept, held in KFold(count).split(X):
    reset_weights(model)
    model.fit(X[kept], y[kept])
    print(model.evaluate(X[held], y[held]))
