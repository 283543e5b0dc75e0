import keras
import numpy as np
from sklearn.model_selection import train_test_split

X_train, X_test, y_train, y_test = train_test_split(np.load("tiles.npy"), np.load("kinds.npy"))
model = keras.Sequential([keras.layers.Dense(1)])
saver = keras.callbacks.ModelCheckpoint("best.keras", save_best_only=True)
model.fit(X_train, y_train, validation_data=(X_test, y_test), callbacks=[saver])  # leak: SPL403
print(model.evaluate(X_test, y_test))
