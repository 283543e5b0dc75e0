import pandas as pd
from sklearn.ensemble import RandomForestRegressor

sales = pd.read_csv("sales.csv")
label = "units" if "units" in sales.columns else "sold"
sales["level"] = sales[label].rolling(7).mean()  # leak: SPL502
X, y = sales[[name for name in sales.columns if name != label]], sales[label]
cut = int(0.8 * len(X))
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
