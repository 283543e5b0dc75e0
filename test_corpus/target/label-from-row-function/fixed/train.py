import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split


def risk(row):
    if row["glucose"] > 140 and row["bmi"] > 30:
        return "high"
    if row["glucose"] > 100:
        return "raised"
    return "low"


people = pd.read_csv("screening.csv")
people["risk"] = people.apply(risk, axis=1)
X = people[["age", "steps", "sleep"]]
y = people["risk"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
