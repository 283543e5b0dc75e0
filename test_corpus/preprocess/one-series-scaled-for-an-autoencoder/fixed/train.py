import keras
import pandas as pd
from sklearn.preprocessing import MinMaxScaler

meter = pd.read_csv("meter.csv")
values = MinMaxScaler().fit(meter[["watts"]][:800]).transform(meter[["watts"]])
train, test = values[:800], values[800:]
model = keras.Sequential([keras.layers.Dense(4), keras.layers.Dense(1)])
model.fit(train, train)
print(model.evaluate(test, test))
