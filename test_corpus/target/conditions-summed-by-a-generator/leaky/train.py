import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

people = pd.read_csv("people.csv")
y = sum(people[name] > limit for name, limit in [("sugar", 7), ("pressure", 140)]) > 1  # leak: SPL502
X = people[["sugar", "pressure"]]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
