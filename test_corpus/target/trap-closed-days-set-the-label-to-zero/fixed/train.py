import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

days = pd.read_csv("days.csv")
days["sold"] = days["units"].clip(0)
days.loc[(days["open"] == 0) | (days["holiday"] == 1), "sold"] = 0
X, y = days[["open", "holiday"]], days["sold"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
