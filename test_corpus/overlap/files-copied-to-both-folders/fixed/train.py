import keras

train = keras.utils.image_dataset_from_directory("data/train")
test = keras.utils.image_dataset_from_directory("data/test")
model = keras.Sequential([keras.layers.Flatten(), keras.layers.Dense(1)])
model.fit(train)
print(model.evaluate(test))
