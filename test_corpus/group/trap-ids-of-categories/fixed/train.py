import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

sales = pd.read_csv("sales.csv")
print(sales.groupby("category_id")["units"].mean(), sales.groupby("store_id").size())
sales["rank"] = sales.groupby("country_code").cumcount()
X, y = sales[["price", "rank"]], sales["units"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
