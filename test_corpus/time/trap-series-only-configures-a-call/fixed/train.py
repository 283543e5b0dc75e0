import featuretools as ft
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

readings = pd.read_csv("readings.csv").sort_values("time")
matrix, _ = ft.dfs(entityset=ft.read_entityset("engines"), target_dataframe_name="engines", cutoff_time=readings)
y = matrix.pop("life")
X = matrix
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
