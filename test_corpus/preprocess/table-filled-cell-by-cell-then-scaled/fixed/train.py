import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import MinMaxScaler

prices = pd.read_csv("prices.csv")
table = pd.DataFrame(index=range(len(prices)), columns=["open", "close"])
for at in range(len(prices)):
    table["open"][at] = prices["open"][at]
    table["close"][at] = prices["close"][at]
train, test = table[:900], table[900:]
scaler = MinMaxScaler().fit(train[["open"]])
model = Ridge().fit(scaler.transform(train[["open"]]), train["close"])
print(model.score(scaler.transform(test[["open"]]), test["close"]))
