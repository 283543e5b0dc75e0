import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

runs = pd.read_csv("turbines.csv")
runs["life"] = runs.groupby("unit_nr")["cycle"].transform("max") - runs["cycle"]
X, y, groups = runs[["heat", "pressure"]], runs["life"], runs["unit_nr"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
