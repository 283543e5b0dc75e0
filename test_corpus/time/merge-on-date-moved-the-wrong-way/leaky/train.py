import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

sales = pd.read_csv("sales.csv")
other = sales[["shop", "month", "visits"]].rename(columns={"visits": "visits_before"})
other["month"] -= 1
sales = sales.merge(other, on=["shop", "month"], how="left")  # leak: SPL303
X, y = sales[["visits_before", "price"]], sales["units"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
