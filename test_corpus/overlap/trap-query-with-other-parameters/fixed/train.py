import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

query = "SELECT * FROM load WHERE year = ?"
train = pd.read_sql(query, "sqlite:///load.db", params=[2023])
val, test = train_test_split(pd.read_sql(query, "sqlite:///load.db", params=[2024]), random_state=0)
model = RandomForestRegressor().fit(train.drop(columns="demand"), train["demand"])
print(model.score(test.drop(columns="demand"), test["demand"]))
