import pandas as pd
from sklearn.linear_model import Ridge

sales = pd.read_csv("sales.csv")
is_early = sales["week"] < sales["week"].quantile(0.8)
train, test = sales[is_early], sales[~is_early]
model = Ridge().fit(train[["price"]], train["units"])
print(model.score(test[["price"]], test["units"]))
