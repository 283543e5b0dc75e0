import keras
import numpy as np

X, y, people = np.load("trials.npy"), np.load("labels.npy"), np.load("people.npy")
model = keras.Sequential([keras.layers.Dense(1)])
for person in np.unique(people):
    model.fit(X[people != person], y[people != person])  # leak: SPL201
    print(model.evaluate(X[people == person], y[people == person]))
