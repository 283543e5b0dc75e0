import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor

table = pd.read_csv("sales.csv")
train, test = table[:1000], table[1000:]
for start in range(0, len(test), 30):
    chunk = test[start : start + 30]
    model = RandomForestRegressor().fit(train[["a", "b"]], train["y"])
    print(np.mean((model.predict(chunk[["a", "b"]]) - chunk["y"]) ** 2))
    train = pd.concat([train, chunk])
