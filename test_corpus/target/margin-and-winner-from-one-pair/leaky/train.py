import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

games = pd.read_csv("games.csv")
games["margin"] = games["home_points"] - games["away_points"]  # leak: SPL502
games["home_win"] = (games["home_points"] > games["away_points"]).astype(int)
X, y = games[["margin", "rest_days"]], games["home_win"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
