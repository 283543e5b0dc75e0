import keras
from scans import Archive


def served(archive):
    while True:
        image = archive.next_image
        yield image / image.max()


train_scans, test_scans = Archive("train"), Archive("test")
model = keras.Sequential([keras.layers.Dense(1)])
model.fit(served(train_scans))
print(model.evaluate(served(test_scans)))
