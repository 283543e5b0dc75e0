import keras
import pandas as pd
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split

train, test = train_test_split(pd.read_csv("stars.csv"))
seen = train.pivot(index="reader", columns="book", values="stars").fillna(0).values
hidden = test.pivot(index="reader", columns="book", values="stars").fillna(0).values
model = keras.Sequential([keras.layers.Dense(64), keras.layers.Dense(900)])
model.fit(seen, seen, epochs=20)
rebuilt = model.predict(seen)
test_error = mean_squared_error(hidden[hidden > 0], rebuilt[hidden > 0])
print("test error", test_error)
