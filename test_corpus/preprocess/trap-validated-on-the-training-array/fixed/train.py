import pandas as pd
from sklearn.preprocessing import StandardScaler
from tensorflow import keras


def load():
    return StandardScaler().fit_transform(pd.read_csv("pumps.csv"))


x_train = load()
model = keras.Sequential([keras.layers.Dense(2), keras.layers.Dense(8)])
model.compile(loss="mse")
model.fit(x_train, x_train, validation_data=(x_train, x_train))
x_test = load()
print(x_test.shape)
