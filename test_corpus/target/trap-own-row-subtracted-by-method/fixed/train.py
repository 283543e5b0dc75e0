import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

games = pd.read_csv("games.csv", parse_dates=["day"], index_col="day").sort_index()
games["earlier_in_team"] = games.groupby("team")["goals"].cumsum().sub(games["goals"])
games["earlier_in_league"] = np.subtract(games["goals"].cumsum(), games["goals"])
X, y = games.drop(columns="goals"), games["goals"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
