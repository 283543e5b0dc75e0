import sys

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

table = pd.read_csv(f"{sys.argv[1]}/train.csv")
train, test = train_test_split(table, random_state=0)
print(Ridge().fit(train[["area"]], train["price"]).score(test[["area"]], test["price"]))
train.to_csv("cut/fit.csv")
