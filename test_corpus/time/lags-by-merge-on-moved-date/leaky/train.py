import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

trips = pd.read_csv("trips.csv", parse_dates=["start"])
earlier = trips[["road", "start", "minutes"]].rename(columns={"minutes": "minutes_before"})
earlier["start"] = earlier["start"] + pd.DateOffset(hours=1)
trips = trips.merge(earlier, on=["road", "start"], how="left")
X, y = trips[["minutes_before", "rain"]], trips["minutes"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL301
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
