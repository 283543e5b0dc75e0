import keras

train = keras.utils.image_dataset_from_directory("photos", validation_split=0.2, subset="training", seed=1)
val = keras.utils.image_dataset_from_directory(
    "photos", validation_split=0.2, subset="validation", seed=1, shuffle=False
)  # leak: SPL202
model = keras.Sequential([keras.layers.Dense(1)])
model.fit(train)
print(model.evaluate(val))
