from tensorflow import keras

images = keras.preprocessing.image.ImageDataGenerator()
net = keras.Sequential()
first, second = images.flow_from_directory("birds/a"), images.flow_from_directory("birds/a")
net.fit(first, validation_data=second)  # leak: SPL201
