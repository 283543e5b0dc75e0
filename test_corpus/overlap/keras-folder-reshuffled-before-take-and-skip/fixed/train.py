import keras

pictures = keras.utils.image_dataset_from_directory("ferns").cache()
most, rest = pictures.take(40), pictures.skip(40)
keras.Sequential().fit(most, validation_data=rest)
