import pandas as pd
from sklearn.linear_model import Ridge

sales = pd.read_csv("sales.csv", index_col="day", parse_dates=True)
sales["price"] = sales["price"] - sales["price"].loc[:"2020-06-30"].mean()
train, test = sales.loc[:"2020-06-30"], sales.loc["2020-07-01":]
print(Ridge().fit(train[["price"]], train["units"]).score(test[["price"]], test["units"]))
