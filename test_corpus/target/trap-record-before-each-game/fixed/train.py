import pandas as pd
from sklearn.ensemble import RandomForestClassifier

games = pd.read_csv("games.csv")
wins, before = {}, []
for _, game in games.iterrows():
    before.append(wins.get(game["team"], 0))
    wins[game["team"]] = wins.get(game["team"], 0) + game["won"]
games["wins"] = before
X, y = games[["wins", "rest"]], games["won"]
cut = int(0.8 * len(X))
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
