import random

import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

plots = pd.read_csv("plots.csv")
plots["crop"] = plots.apply(lambda row: row["rain"] * row["sun"] * random.random(), axis=1)
X, y = plots[["rain", "sun"]], plots["crop"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
