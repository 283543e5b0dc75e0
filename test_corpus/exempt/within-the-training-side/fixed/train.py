import pandas as pd
from sklearn.linear_model import Ridge

river = pd.read_csv("river.csv", index_col="date", parse_dates=True)
train, test = river[:"2018"].interpolate(), river["2019":].dropna()
print(Ridge().fit(train[["rain"]], train["level"]).score(test[["rain"]], test["level"]))
