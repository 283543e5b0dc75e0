import pandas as pd
from sklearn.ensemble import RandomForestRegressor

sales = pd.read_csv("sales.csv")
sales["recent_mean"] = sales["units"].rolling(7).mean()  # leak: SPL502
sales["recent_price"] = sales["price"].shift()
X, y = sales.filter(regex="^(recent|lag)_"), sales["units"]
cut = int(0.8 * len(X))
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
