import keras
import numpy as np
from sklearn.model_selection import train_test_split

X, y = np.load("signals.npy"), np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model, losses = keras.Sequential(), []
lowest = np.inf
for _epoch in range(8):
    model.fit(X_train, y_train)
    loss = model.evaluate(X_test, y_test)
    losses.append(loss)
    if loss < lowest:
        lowest = loss
print(losses[-1])
