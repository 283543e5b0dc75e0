import pandas as pd
from sklearn.linear_model import Ridge

table = pd.read_csv("houses.csv")
test = table.sample(frac=0.2)
train = table[table["drawn"] == 0].sample(500)
print(Ridge().fit(train[["area"]], train["price"]).score(test[["area"]], test["price"]))
