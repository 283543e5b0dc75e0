import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

air = pd.read_csv("air.csv")
air["worst"] = air.apply(lambda row: max(row["dust"], row["ozone"]), axis=1)
X, y = air[["traffic", "wind"]], air["worst"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
