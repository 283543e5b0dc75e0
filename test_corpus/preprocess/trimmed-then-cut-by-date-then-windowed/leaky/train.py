import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge


def windows(part):
    values = part["price"].values
    return np.array([values[at : at + 5] for at in range(len(values) - 5)]), values[5:]


prices = pd.read_csv("prices.csv")[3:]
prices["price"] = prices["price"] / prices["price"].max()  # leak: SPL103
X_train, y_train = windows(prices[prices["year"] < 2020])
X_test, y_test = windows(prices[prices["year"] >= 2020])
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
