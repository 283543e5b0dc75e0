import pandas as pd
from sklearn.ensemble import RandomForestRegressor

hours = pd.read_csv("hours.csv", parse_dates=["time"], index_col="time")
days = hours[["price"]].resample("D").last().pct_change()
days["volume"] = hours["volume"].resample("D").sum()
X, y = days[["price", "volume"]], days["price"].shift(-1)
cut = int(0.8 * len(X))
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
