import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

cars = pd.read_csv("cars.csv")
X, y = cars[["age"]], cars["sold"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
scores = {}
for depth in (2, 4, 8):
    scores[depth] = RandomForestClassifier(max_depth=depth).fit(X_train, y_train).score(X_test, y_test)
best = max(scores, key=scores.get)
model = RandomForestClassifier(max_depth=best).fit(X, y)
answers = model.predict(pd.read_csv("unsold.csv")[["age"]])
