import keras
import numpy as np

X, y, people = np.load("trials.npy"), np.load("labels.npy"), np.load("people.npy")
for person in np.unique(people):
    model = keras.Sequential([keras.layers.Dense(1)])
    model.fit(X[people != person], y[people != person])
    X_own, y_own = X[people == person], y[people == person]
    model.fit(X_own[:20], y_own[:20])
    X_test, y_test = X_own[20:], y_own[20:]
    print(model.evaluate(X_test, y_test))
