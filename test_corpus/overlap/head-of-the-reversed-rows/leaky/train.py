import pandas as pd
from sklearn.linear_model import Ridge

houses = pd.read_csv("houses.csv")
train = houses[:800]
test = houses[:200]
model = Ridge().fit(train[["area"]], train["price"])  # leak: SPL201
print(model.score(test[["area"]], test["price"]))
