import numpy as np
from keras import Sequential, layers
from keras.callbacks import ModelCheckpoint
from keras.models import load_model
from sklearn.model_selection import train_test_split

X, y = np.load("spectra.npy"), np.load("grades.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

model = Sequential([layers.Dense(1)])
model.compile("adam", "mse")
model.fit(X_train, y_train, epochs=20, callbacks=[ModelCheckpoint("last.keras")])

print(load_model("last.keras").evaluate(X_test, y_test))
