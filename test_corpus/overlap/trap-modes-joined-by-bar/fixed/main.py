import pandas as pd
from sklearn.linear_model import Ridge


def read(mode):
    table = pd.read_csv("houses.csv")
    if (mode == "fit") | (mode == "refit"):
        return table.iloc[:800]
    return table.iloc[800:]


train, test = read("fit"), read("report")
model = Ridge().fit(train[["area"]], train["price"])
print(model.score(test[["area"]], test["price"]))
