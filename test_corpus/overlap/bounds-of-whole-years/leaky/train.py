import pandas as pd
from sklearn.linear_model import Ridge

sales = pd.read_csv("sales.csv")
train, test = sales[sales["year"] < 2017], sales[sales["year"] > 2015]
model = Ridge().fit(train[["price"]], train["sold"])  # leak: SPL201
print(model.score(test[["price"]], test["sold"]))
