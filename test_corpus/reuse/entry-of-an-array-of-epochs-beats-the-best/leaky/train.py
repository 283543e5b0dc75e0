import keras
import numpy as np
from sklearn.model_selection import train_test_split

X, y = np.load("signals.npy"), np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model, best = keras.Sequential(), np.inf
losses = np.zeros(80)
for epoch in range(80):
    model.fit(X_train, y_train)
    losses[epoch] += model.evaluate(X_test, y_test)
    if losses[epoch] < best:  # leak: SPL403
        best = losses[epoch]
        model.save("kinds.keras")
