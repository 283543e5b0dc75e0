import keras
import numpy as np
from sklearn.model_selection import train_test_split

X, y = np.load("signals.npy"), np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
for number in range(5):
    model = keras.Sequential()
    keep = keras.callbacks.EarlyStopping(patience=number)
    model.fit(X_train, y_train, validation_split=0.1, callbacks=[keep])
    print(model.evaluate(X_test, y_test))  # leak: SPL401
