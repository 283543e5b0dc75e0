import pandas as pd
from sklearn.linear_model import Ridge

sales = pd.read_csv("sales.csv")
sales["known"] = sales["units"].where(sales["week"] <= 100)
sales["usual"] = sales.groupby("shop")["known"].transform("mean")
train, test = sales[sales["week"] <= 100], sales[sales["week"] > 100]
print(Ridge().fit(train[["usual"]], train["units"]).score(test[["usual"]], test["units"]))
