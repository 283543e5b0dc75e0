import matplotlib.pyplot as plt
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

prices = pd.read_csv("prices.csv", parse_dates=["day"], index_col="day")
some, others = train_test_split(prices)
plt.scatter(some.index, some["close"])
plt.scatter(others.index, others["close"])

train, test = prices[:800], prices[800:]
model = Ridge().fit(train[["volume"]], train["close"])
print(model.score(test[["volume"]], test["close"]))
