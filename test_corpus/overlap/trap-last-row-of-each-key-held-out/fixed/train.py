import pandas as pd
from sklearn.ensemble import RandomForestRegressor

df = pd.read_csv("load.csv")
test = df.drop_duplicates("region", keep="last")
train = df.drop(test.index)
model = RandomForestRegressor().fit(train.drop(columns="demand"), train["demand"])
print(model.score(test.drop(columns="demand"), test["demand"]))
