import sys

import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

source = sys.argv[1]
if source == "houses":
    task = "tabular"
    table = pd.read_csv("houses.csv")
elif source == "power":
    task = "forecast"
    table = pd.read_csv("power.csv", parse_dates=["date"]).sort_values("date")
else:
    task = "tabular"
    table = pd.read_csv("cars.csv")

X, y = table.drop(columns="price"), table["price"]
if task == "tabular":
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
else:
    X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
print(RandomForestRegressor().fit(X_train, y_train).score(X_test, y_test))
