import pandas as pd
from sklearn.ensemble import RandomForestRegressor

history = pd.read_csv("load.csv", parse_dates=["day"]).sort_values("day")
history["heat"] = history["heat"].bfill()
model = RandomForestRegressor().fit(history[["heat"]], history["load"])
residual = history["load"] - model.predict(history[["heat"]])
print(residual.abs().mean())
