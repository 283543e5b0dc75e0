import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

readings = pd.read_csv("readings.csv")
readings["level"] = readings.mean(axis=1)  # leak: SPL502
X, y = readings.drop(columns="output"), readings["output"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
