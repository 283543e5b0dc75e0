import keras
import numpy as np

(x_train, y_train), (x_test, y_test) = keras.datasets.mnist.load_data()
accuracies = []
for number in [7, 21, 42]:
    keras.utils.set_random_seed(number)
    model = keras.Sequential([keras.layers.Dense(10)])
    model.fit(x_train, y_train)
    accuracies.append(model.evaluate(x_test, y_test))
print(np.mean(accuracies))
