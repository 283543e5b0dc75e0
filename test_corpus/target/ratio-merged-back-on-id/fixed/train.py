import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

flats = pd.read_csv("flats.csv")
extra = flats[["flat_id"]].copy()
extra["per_metre"] = flats["rooms"] / flats["area"]
flats = flats.merge(extra, on="flat_id")
X, y = flats[["per_metre", "area"]], flats["rent"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
