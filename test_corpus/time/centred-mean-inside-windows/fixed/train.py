import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

prices = pd.read_csv("prices.csv")
prices["smooth"] = prices["close"].rolling(5).mean()
values = prices[["close", "smooth"]].values
X = np.array([values[at - 10 : at].ravel() for at in range(10, len(values))])
y = prices["close"].values[10:]
print(Ridge().fit(X[:800], y[:800]).score(X[800:], y[800:]))
