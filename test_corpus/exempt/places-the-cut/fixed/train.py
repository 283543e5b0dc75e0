import pandas as pd
from sklearn.linear_model import Ridge

sales = pd.read_csv("sales.csv")
last_visits = sales["visit"].max() - 4
train, test = sales[sales["visit"] < last_visits], sales[sales["visit"] >= last_visits]
model = Ridge().fit(train[["price"]], train["units"])
print(model.score(test[["price"]], test["units"]))
