from tensorflow import keras
from tensorflow.keras.preprocessing.image import ImageDataGenerator

train = ImageDataGenerator(validation_split=0.1).flow_from_directory("photos", subset="training")
val = ImageDataGenerator(validation_split=0.3).flow_from_directory("photos", subset="validation")  # leak: SPL202
model = keras.Sequential([keras.layers.Dense(1)])
model.fit(train)
print(model.evaluate(val))
