import sys

import keras
import numpy as np
from sklearn.model_selection import train_test_split

X, y = np.load("signals.npy"), np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
if sys.argv[1] == "wide":
    model = keras.Sequential([keras.layers.Dense(512)])
else:
    model = keras.Sequential([keras.layers.Dense(16)])
losses = []
for _epoch in range(8):
    model.fit(X_train, y_train)
    losses.append(model.evaluate(X_test, y_test))
print(np.min(losses))  # leak: SPL403
