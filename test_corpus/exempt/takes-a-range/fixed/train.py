import keras

(x_train, y_train), (x_test, y_test) = keras.datasets.mnist.load_data()
model = keras.Sequential([keras.layers.Dense(10)])
curve = []
for _epoch in range(300):
    model.fit(x_train, y_train)
    curve.append(model.evaluate(x_test, y_test))
print("spread", max(curve) - min(curve))
