import keras
import pandas as pd

pets = pd.read_csv("pets.csv")
age = keras.Input((1,), name="age")
keras.Model({"age": age}, keras.layers.Dense(1)(age)).fit(dict(pets), pets["adopted"], validation_split=0.2)
