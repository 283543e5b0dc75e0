import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

sales = pd.read_csv("sales.csv")
sales["before"] = [sales.iloc[at - 1]["units"] for at in range(len(sales))]
sales["last"] = [sales["units"].iloc[at - 1] for at in range(len(sales))]
X, y = sales[["before", "last"]], sales["units"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
