import pandas as pd
from sklearn.linear_model import Ridge

days = pd.read_parquet("days.parquet")
train, test = days[:"2016"], days["2017"]
model = Ridge().fit(train[["rain"]], train["level"])
print(model.score(test[["rain"]], test["level"]))
