import keras
import numpy as np
import tensorflow as tf
from sklearn.model_selection import train_test_split

X_train, X_test, y_train, y_test = train_test_split(np.load("X.npy"), np.load("y.npy"))
model = keras.Sequential([keras.layers.Dense(1)])
model.fit(X_train, y_train)
watched = tf.Variable(X_test)
with tf.GradientTape() as tape:
    error = keras.losses.mse(y_test, model(watched))
print(tape.gradient(error, watched), model.evaluate(X_test, y_test))
