import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split


def risk(row):
    if row["age"] > 60 or row["pressure"] > 140 or row["sugar"] > 7 or row["weight"] > 120:
        return "high"
    return "low"


people = pd.read_csv("people.csv")
people["risk"] = people.apply(risk, axis=1)  # leak: SPL502
X, y = people[["age", "pressure", "weight"]], people["risk"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
