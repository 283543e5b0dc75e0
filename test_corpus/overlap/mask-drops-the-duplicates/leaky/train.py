import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

houses = pd.read_csv("houses.csv")
both = pd.concat([houses, houses[houses["area"] > 100]])  # leak: SPL203
train, test = train_test_split(both)
model = Ridge().fit(train[["area"]], train["price"])
print(model.score(test[["area"]], test["price"]))
