from tensorflow import keras
from tensorflow.keras.preprocessing.image import ImageDataGenerator

train = ImageDataGenerator().flow_from_directory("photos", classes=["north"])
test = ImageDataGenerator(validation_split=0.5).flow_from_directory("photos", classes=["south"], subset="validation")
model = keras.Sequential([keras.layers.Dense(1)])
model.fit(train)
print(model.evaluate(test))
