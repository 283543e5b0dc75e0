import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

shots = pd.read_csv("shots.csv")
shots["number"] = shots.groupby("pid").cumcount()
X, y, groups = shots[["number", "angle"]], shots["kind"], shots["pid"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
