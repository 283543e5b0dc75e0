import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupShuffleSplit

table = pd.read_csv("readings.csv")
X, y, groups = table[["pulse", "pressure"]].values, table["ill"].values, table["patient_id"]
fit, held = next(GroupShuffleSplit(1, random_state=0).split(X, y, groups))
X_train, X_test, y_train, y_test = X[fit], X[held], y[fit], y[held]
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
