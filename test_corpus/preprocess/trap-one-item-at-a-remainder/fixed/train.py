import keras
import numpy as np
from sklearn.model_selection import train_test_split


def batches(images, labels):
    at = -1
    while True:
        at = (at + 1) % len(images)
        image = images[at, :]
        yield image / np.max(image, axis=0), labels[at, :]


X_train, X_test, y_train, y_test = train_test_split(np.load("images.npy"), np.load("labels.npy"), random_state=0)
model = keras.Sequential([keras.layers.Dense(1)])
model.fit(batches(X_train, y_train))
print(model.evaluate(batches(X_test, y_test)))
