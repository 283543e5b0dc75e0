import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

pupils = pd.read_csv("pupils.csv")
bands = []
for mark in pupils["final_mark"]:
    if mark < 10:
        bands.append("fail")
    elif mark < 15:
        bands.append("pass")
    else:
        bands.append("merit")
pupils["band"] = bands
X = pupils.drop(columns=["band", "final_mark"])
y = pupils["band"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
