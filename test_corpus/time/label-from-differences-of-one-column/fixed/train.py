import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

prices = pd.read_csv("prices.csv")
rises = np.diff(prices["close"].values) > 0
X = prices[["volume", "spread"]].values[:-1]
X_a, X_b, y_a, y_b = train_test_split(X, rises, shuffle=False)
print(SVC().fit(X_a, y_a).score(X_b, y_b))
