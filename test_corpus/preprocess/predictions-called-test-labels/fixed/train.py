import pandas as pd
from sklearn.preprocessing import MinMaxScaler
from tensorflow import keras

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
y_train = train.pop("flow")
scaler = MinMaxScaler().fit(train[:800])
model = keras.Sequential([keras.layers.Dense(1)])
model.compile(loss="mse")
X_train = scaler.transform(train)
X_val, y_val = X_train[800:], y_train[800:]
model.fit(X_train[:800], y_train[:800])
print(model.evaluate(X_val, y_val))
y_test = model.predict(scaler.transform(test))
pd.DataFrame(y_test).to_csv("submission.csv")
