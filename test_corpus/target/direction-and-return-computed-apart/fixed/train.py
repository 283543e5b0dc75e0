import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

prices = pd.read_csv("prices.csv")
prices["ret"] = prices["close"].pct_change().shift(1)
prices["up"] = np.where(prices["close"] > prices["close"].shift(1), 1, 0)
X, y = prices[["ret", "volume"]], prices["up"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
