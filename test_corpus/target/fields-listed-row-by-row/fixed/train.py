import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

games = pd.read_csv("games.csv")
X, y = [], []
for _, game in games.iterrows():
    X.append([game["rest"], game["rating"]])
    y.append(game["scored"] > game["conceded"])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
