import keras
import pandas as pd

(x_train, y_train), (x_test, y_test) = keras.datasets.mnist.load_data()
for width in (32, 64):
    model = keras.Sequential([keras.layers.Dense(width)])
    log = pd.DataFrame(model.fit(x_train, y_train, validation_data=(x_test, y_test)).history)
    log.loc[log["loss"].idxmin()].to_csv(f"{width}.csv")
