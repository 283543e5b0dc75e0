import sys

import numpy as np
from sklearn.metrics import mean_squared_error
from tensorflow import keras


def standardise(block, known):
    return block - known.mean(axis=0)


table = np.load("weather.npy")
load = table[:, -1]
table = table[:, :-1]
early, late = table[:3000], table[3000:]
model = keras.Sequential([keras.layers.Dense(1)])
model.compile(loss="mse")
model.fit(standardise(early, early[:2000]), load[:3000], validation_split=0.1)
model.save("last.keras")
best = keras.models.load_model(sys.argv[1])
y_test = load[3000:]
print(mean_squared_error(y_test, best.predict(standardise(late, early[:2000]))))
