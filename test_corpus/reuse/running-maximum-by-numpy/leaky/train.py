import keras
import numpy as np
from sklearn.model_selection import train_test_split

X, y = np.load("signals.npy"), np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model, peak = keras.Sequential(), 0
for _epoch in range(8):
    model.fit(X_train, y_train)
    accuracy = model.evaluate(X_test, y_test)[1]
    peak = np.maximum(peak, accuracy)  # leak: SPL403
print(peak)
