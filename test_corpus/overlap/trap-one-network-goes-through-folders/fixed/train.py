import pandas as pd
from tensorflow import keras

model = keras.Sequential([keras.layers.Dense(1)])
for folder in ["spring", "summer"]:
    train, test = pd.read_csv(f"{folder}/train.csv"), pd.read_csv(f"{folder}/test.csv")
    model.fit(train[["wind"]], train["power"])
    print(model.evaluate(test[["wind"]], test["power"]))
