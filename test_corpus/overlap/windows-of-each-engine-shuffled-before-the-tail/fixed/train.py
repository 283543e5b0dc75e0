import keras
import numpy as np
import pandas as pd

table = pd.read_csv("engines.csv")
X, y = [], []
for _, rows in table.groupby("unit"):
    values = rows["heat"].to_numpy()
    for at in range(len(values) - 30):
        X.append(values[at : at + 30])
        y.append(values[at + 30])
X, y = np.array(X), np.array(y)
keras.Sequential([keras.layers.Dense(1)]).fit(X, y, validation_split=0.2)
