import keras
import pandas as pd

houses = pd.read_csv("houses.csv")
X, y = houses.drop(columns=["id"]), houses["price"]
entry = keras.Input((12,))
model = keras.Model(inputs=entry, outputs=keras.layers.Dense(1)(entry))
model.fit(X, y, validation_split=0.2)  # leak: SPL501
