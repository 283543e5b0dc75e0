import keras
import numpy as np


def batches(series, first, last, drawn):
    while True:
        ends = np.random.randint(first + 24, last, size=32) if drawn else np.arange(first + 24, first + 56)
        windows, targets = np.zeros((32, 24, 3)), np.zeros(32)
        for at, end in enumerate(ends):
            windows[at] = series[range(end - 24, end)]
            targets[at] = series[ends[at] + 1][0]
        yield windows, targets


series = np.load("weather.npy")
train_gen = batches(series, 0, 2000, drawn=True)
val_gen = batches(series, 2001, 3000, drawn=False)
model = keras.Sequential([keras.layers.GRU(8), keras.layers.Dense(1)])
history = model.fit(train_gen, validation_data=val_gen)
print(history.history["val_loss"])
