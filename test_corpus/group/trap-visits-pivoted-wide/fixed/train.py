import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

df = pd.read_csv("v.csv").sort_values(["patient_id", "visit"])
wide = df.pivot(index="patient_id", columns="visit", values="a")
X, y = wide.iloc[:, :-1], wide.iloc[:, -1]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
