import pandas as pd
from sklearn.linear_model import Ridge

houses = pd.read_csv("houses.csv")
train = houses.sort_values("number").head(800)
test = houses.sort_values("number").head(200)
model = Ridge().fit(train[["area"]], train["price"])  # leak: SPL201
print(model.score(test[["area"]], test["price"]))
