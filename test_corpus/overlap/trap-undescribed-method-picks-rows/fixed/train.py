import pandas as pd
from sklearn.ensemble import RandomForestRegressor

df = pd.read_csv("load.csv")
train, test = df.winter(), df.summer()
model = RandomForestRegressor().fit(train.drop(columns="demand"), train["demand"])
print(model.score(test.drop(columns="demand"), test["demand"]))
