import keras
import numpy as np

X, y, people = np.load("trials.npy"), np.load("labels.npy"), np.load("people.npy")
for person in np.unique(people):
    model = keras.Sequential([keras.layers.Dense(1)])
    model.fit(X[people != person], y[people != person])
    print(model.evaluate(X[people == person], y[people == person]))
