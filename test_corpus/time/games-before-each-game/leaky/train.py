import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

games = pd.read_csv("games.csv")
X, y = [], []
for _, game in games.iterrows():
    earlier = games[games["date"] < game["date"]]
    X.append([game["rating"], len(earlier)])
    y.append(game["won"])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL301
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
