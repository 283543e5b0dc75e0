import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

games = pd.read_csv("games.csv")
games["form"] = games.groupby("team")["won"].cumsum()  # leak: SPL502
X, y = games[["form", "home"]], games["won"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
