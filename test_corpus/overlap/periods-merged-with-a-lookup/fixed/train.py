import pandas as pd
from sklearn.linear_model import LogisticRegression

orders = pd.read_csv("orders.csv")


def of_batches(first, last):
    return orders[orders["batch"].map(lambda batch: first <= str(batch) <= last)]


shops = of_batches("a", "c")[["shop", "region"]].drop_duplicates()
train = of_batches("d", "o").merge(shops, on="shop", how="left")
test = of_batches("p", "z")
model = LogisticRegression()
model.fit(train[["price", "region"]], train["returned"])
print(model.score(test[["price", "region"]], test["returned"]))
