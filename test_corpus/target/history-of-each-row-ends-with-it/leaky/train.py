import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

games = pd.read_csv("games.csv")
form = []
for game in games.itertuples():
    so_far = games[(games["club"] == game.club) & (games["day"] <= game.day)]
    form.append(so_far.tail(5)["points"].mean())  # leak: SPL502
games["form"] = form
X_train, X_test, y_train, y_test = train_test_split(games[["form", "rest"]], games["points"], shuffle=False)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
