import sqlite3

import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

load = pd.read_sql("SELECT heat, demand FROM readings ORDER BY timestamp", sqlite3.connect("grid.db"))
X, y = load[["heat"]], load["demand"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
