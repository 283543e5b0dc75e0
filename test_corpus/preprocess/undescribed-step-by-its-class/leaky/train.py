import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split
from toolbox import RobustRescaler

houses = pd.read_csv("houses.csv")
step = RobustRescaler(["area", "rooms"])
X = step.fit_transform(houses.drop(columns="price"))  # leak: SPL101
X_train, X_test, y_train, y_test = train_test_split(X, houses["price"], random_state=0)
print(LinearRegression().fit(X_train, y_train).score(X_test, y_test))
