import keras
import numpy as np
from sklearn.model_selection import train_test_split

X, y = np.load("signals.npy"), np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
for seed in [0, 1]:
    if seed == 0:
        model = keras.Sequential([keras.layers.Dense(16)])
        model.summary()
    else:
        model = keras.Sequential([keras.layers.Dense(16)])
    model.fit(X_train, y_train)
    print(seed, model.evaluate(X_test, y_test))
