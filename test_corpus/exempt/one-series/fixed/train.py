import pandas as pd
from measures import describe
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from toolbox import levels

readings = pd.read_csv("readings.csv")
torque = readings["torque"]
table = readings.assign(spread=describe(torque, levels()))
X_train, X_test, y_train, y_test = train_test_split(table[["spread"]], table["fault"], random_state=0)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
