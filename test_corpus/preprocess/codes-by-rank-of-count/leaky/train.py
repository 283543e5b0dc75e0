from collections import Counter

import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

sales = pd.read_csv("sales.csv")
codes = {shop: n / (at + 1) for at, (shop, n) in enumerate(Counter(sales["shop"]).most_common())}  # leak: SPL103
sales["shop"] = sales["shop"].map(codes)
train, test = train_test_split(sales)
model = RandomForestRegressor().fit(train[["shop"]], train["amount"])
print(model.score(test[["shop"]], test["amount"]))
