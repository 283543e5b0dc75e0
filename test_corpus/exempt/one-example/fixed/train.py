import keras
from scans import Archive

train_scans, test_scans = Archive("train"), Archive("test")
model = keras.Sequential([keras.layers.Dense(1)])
model.fit(train_scans.images, train_scans.labels)
while test_scans.has_more():
    image = test_scans.next_image
    print(model.evaluate(image / image.max(), test_scans.next_label))
