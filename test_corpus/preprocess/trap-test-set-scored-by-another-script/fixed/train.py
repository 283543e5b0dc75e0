import pandas as pd
from sklearn.preprocessing import MinMaxScaler
from tensorflow import keras

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
y_train, y_test = train.pop("flow"), test.pop("flow")
scaler = MinMaxScaler().fit(train)
X_train, X_test = scaler.transform(train), scaler.transform(test)
model = keras.Sequential([keras.layers.Dense(1)])
model.compile(loss="mse")
model.fit(X_train, y_train, validation_split=0.1)
model.save("flow.keras")
