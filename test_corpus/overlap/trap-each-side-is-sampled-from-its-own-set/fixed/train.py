import pandas as pd
from project import keep
from sklearn.linear_model import Ridge

table = pd.read_csv("houses.csv")
train_data, test_data = table.copy(), table.copy()
keep(train_data, 0)
keep(test_data, 1)
train, test = train_data.sample(500), test_data.sample(100)
print(Ridge().fit(train[["area"]], train["price"]).score(test[["area"]], test["price"]))
