import keras
import numpy as np

readings = np.load("readings.npy")
readings = readings - readings[:5000].mean(axis=0)


def batches(first, last):
    cursor = first
    while True:
        if cursor + 32 >= last:
            cursor = first
        ends = np.arange(cursor, cursor + 32)
        cursor += len(ends)
        inputs, labels = np.zeros((32, 24, 3)), np.zeros(32)
        for number, end in enumerate(ends):
            inputs[number] = readings[range(ends[number] - 24, ends[number])]
            labels[number] = readings[end][0]
        yield inputs, labels


model = keras.Sequential([keras.layers.GRU(8), keras.layers.Dense(1)])
history = model.fit(batches(24, 5000), validation_data=batches(5024, 7000))
print(history.history["val_loss"])
