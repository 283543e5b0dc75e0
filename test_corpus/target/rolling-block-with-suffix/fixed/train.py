import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

load = pd.read_csv("load.csv")
recent = load[["demand", "heat"]].shift(1).rolling(24).mean().add_suffix("_day")
table = pd.concat([load, recent], axis=1).dropna()
X, y = table.drop(columns="demand"), table["demand"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
