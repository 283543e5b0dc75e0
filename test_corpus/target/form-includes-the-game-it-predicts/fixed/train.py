import pandas as pd
from sklearn.ensemble import RandomForestClassifier

games = pd.read_csv("games.csv")
games["won"] = games["scored"] > games["conceded"]
games["attack"] = games["scored"].shift().rolling(5).mean()
games["defence"] = games["conceded"].shift().rolling(5).mean()
X, y = games[["attack", "defence"]], games["won"]
cut = int(0.8 * len(X))
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
