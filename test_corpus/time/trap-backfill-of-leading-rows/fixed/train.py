import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

demand = pd.read_csv("demand.csv", parse_dates=["date"], index_col="date").ffill().bfill()
demand["week"] = demand["heat"].rolling(7).mean().fillna(method="bfill")
X, y = demand[["heat", "week"]], demand["load"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
