import pandas as pd
from sklearn.linear_model import Ridge

sales = pd.read_csv("sales.csv")
train, test = sales[sales["year"] < 2017], sales[sales["year"] > 2016]
model = Ridge().fit(train[["price"]], train["sold"])
print(model.score(test[["price"]], test["sold"]))
