import pandas as pd
from sklearn.linear_model import Ridge

table = pd.read_csv("houses.csv")
start = pd.read_csv("plan.csv").iloc[0]["start"]
train = table[:800]
if not start:
    test = table
else:
    test = table[800:]
print(Ridge().fit(train[["area"]], train["price"]).score(test[["area"]], test["price"]))
