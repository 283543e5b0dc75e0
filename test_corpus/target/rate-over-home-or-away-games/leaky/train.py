import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

games = pd.read_csv("games.csv")
records = []
for game in games.itertuples():
    known = games
    played = known[(known["host"] == game.host) | (known["guest"] == game.host)]
    records.append({"usual": played["goals"].mean(), "rest": game.rest, "goals": game.goals})  # leak: SPL503
table = pd.DataFrame(records)
X_train, X_test, y_train, y_test = train_test_split(table[["usual", "rest"]], table["goals"], shuffle=False)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
