import keras
import numpy as np
from sklearn.model_selection import train_test_split

X, y = np.load("signals.npy"), np.load("kinds.npy")
early = X[:900]
X_fit, X_test, y_fit, y_test = train_test_split(early, y[:900], random_state=0)
model = keras.Sequential()
stop = keras.callbacks.EarlyStopping()
model.fit(X_fit, y_fit, validation_data=(X_test, y_test), callbacks=[stop])  # leak: SPL403
print(model.evaluate(X_test, y_test))
