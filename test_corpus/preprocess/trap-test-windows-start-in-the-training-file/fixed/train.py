import keras
import numpy as np
import pandas as pd
from sklearn.preprocessing import MinMaxScaler

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
scaler = MinMaxScaler()
levels = scaler.fit_transform(train[["level"]])
model = keras.Sequential([keras.layers.LSTM(4)])
model.fit(np.array([levels[at - 30 : at] for at in range(30, 900)]), levels[30:900])
both = pd.concat([train["level"], test["level"]])
recent = scaler.transform(both[len(both) - len(test) - 30 :].values)
forecast = model.predict(np.array([recent[at - 30 : at] for at in range(30, 60)]))
