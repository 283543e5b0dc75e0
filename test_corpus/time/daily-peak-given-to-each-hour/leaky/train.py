import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

meter = pd.read_csv("meter.csv", parse_dates=["stamp"], index_col="stamp")
meter["peak"] = meter["heat"].resample("D").transform("max")  # leak: SPL303
X, y = meter[["peak", "wind"]], meter["load"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
