import pandas as pd
from sklearn.ensemble import RandomForestRegressor

df = pd.read_csv("load.csv", parse_dates=["time"], index_col="time").sort_index()
train, test = df.truncate(after="2024-06-30"), df.truncate(before="2024-01-01")
model = RandomForestRegressor().fit(train.drop(columns="demand"), train["demand"])  # leak: SPL201
print(model.score(test.drop(columns="demand"), test["demand"]))
