import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

people = pd.read_csv("people.csv")
X, y = [], []
for _, person in people.iterrows():
    if person["age"] > 0 and person["weight"] > 0:
        X.append([person["age"], person["weight"]])
        y.append(1 if person["outcome"] == "ill" else 0)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
