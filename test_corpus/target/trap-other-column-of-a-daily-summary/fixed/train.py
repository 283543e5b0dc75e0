import pandas as pd
from sklearn.ensemble import RandomForestRegressor

sales = pd.read_csv("sales.csv", parse_dates=["date"]).sort_values("date")
days = sales.groupby("date").agg(warmth=("heat", "mean"), total=("units", "sum")).reset_index()
sales = sales.merge(days[["date", "warmth"]], on="date")
X, y = sales[["warmth", "price"]], sales["units"]
cut = int(0.8 * len(X))
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
