import keras
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split


class Keeper(keras.callbacks.Callback):
    def __init__(self, inputs, labels):
        self.inputs, self.labels, self.record = inputs, labels, 0.0

    def on_epoch_end(self, epoch, logs=None):
        f1 = f1_score(self.labels, self.model.predict(self.inputs).argmax(1))
        if f1 > self.record:
            self.record = f1
            self.model.save_weights("best.h5")


(x_rest, y_rest), (x_test, y_test) = keras.datasets.mnist.load_data()
x_train, x_val, y_train, y_val = train_test_split(x_rest, y_rest, random_state=0)
model = keras.Sequential([keras.layers.Dense(10)])
model.fit(x_train, y_train, epochs=9, callbacks=[Keeper(x_val, y_val)])
print(model.evaluate(x_test, y_test))
