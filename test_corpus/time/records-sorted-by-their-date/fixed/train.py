import json

from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

with open("matches.json") as file:
    games = sorted(json.load(file), key=lambda game: game["venue"])
X, y = [game["form"] for game in games], [game["won"] for game in games]
X_a, X_b, y_a, y_b = train_test_split(X, y, random_state=0)
print(SVC().fit(X_a, y_a).score(X_b, y_b))
