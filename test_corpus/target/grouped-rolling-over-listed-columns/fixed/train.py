import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

games = pd.read_csv("games.csv")
stats = ["goals", "shots"]
form = games.groupby("team")[stats].rolling(5, closed="left").mean().reset_index(drop=True)
games[[f"{name}_form" for name in stats]] = form
X, y = games[["goals_form", "shots_form"]], games["goals"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
