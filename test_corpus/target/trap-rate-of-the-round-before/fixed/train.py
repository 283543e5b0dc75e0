import pandas as pd
from sklearn.ensemble import RandomForestClassifier

games = pd.read_csv("games.csv")
rates = games.groupby(["team", "round"]).agg(rate=("won", "mean")).reset_index()
rates["round"] += 1
games = games.merge(rates, on=["team", "round"])
train, test = games[games["round"] < 30], games[games["round"] >= 30]
model = RandomForestClassifier().fit(train[["rate"]], train["won"])
print(model.score(test[["rate"]], test["won"]))
