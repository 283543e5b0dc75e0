import pandas as pd
from sklearn.ensemble import RandomForestClassifier

games = pd.read_csv("games.csv")
games["won"] = games["scored"] > games["conceded"]  # leak: SPL502
games["attack"] = games["scored"].rolling(5).mean()
games["defence"] = games["conceded"].rolling(5).mean()
X, y = games[["attack", "defence"]], games["won"]
cut = int(0.8 * len(X))
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
