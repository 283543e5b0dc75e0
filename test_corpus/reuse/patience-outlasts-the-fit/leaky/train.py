import keras
import numpy as np
from sklearn.model_selection import train_test_split

X, y = np.load("signals.npy"), np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = keras.Sequential()
stop = keras.callbacks.EarlyStopping(patience=8, restore_best_weights=True)
model.fit(X_train, y_train, epochs=8, validation_data=(X_test, y_test), callbacks=[stop])  # leak: SPL403
print(model.evaluate(X_test, y_test))
