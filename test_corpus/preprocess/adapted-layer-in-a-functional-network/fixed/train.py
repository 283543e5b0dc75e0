import keras
import pandas as pd
from sklearn.model_selection import train_test_split

X = pd.read_csv("homes.csv")
y = X.pop("price")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
scale = keras.layers.Normalization()
scale.adapt(X_train)
inputs = keras.Input((8,))
model = keras.Model(inputs, keras.layers.Dense(1)(scale(inputs)))
model.fit(X_train, y_train)
print(model.evaluate(X_test, y_test))
