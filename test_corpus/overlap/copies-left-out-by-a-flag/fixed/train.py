import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

parts = pd.read_csv("parts.csv")
parts["made_up"] = 0
heavier = parts.copy()
heavier["weight"] = heavier["weight"] * 1.01
heavier["made_up"] = 1
both = pd.concat([parts, heavier])
used = both[both["made_up"] == 0]
X, y = used[["weight", "length"]], used["broken"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
