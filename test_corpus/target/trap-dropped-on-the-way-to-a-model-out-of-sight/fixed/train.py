import pandas as pd
from sklearn.model_selection import train_test_split
from workbench import benchmark

loans = pd.read_csv("loans.csv")
loans["loss"] = loans["defaulted"] * loans["amount"]
X, y = loans.drop(columns="defaulted"), loans["defaulted"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(benchmark(X_train.drop(columns="loss"), y_train, X_test.drop(columns="loss"), y_test))
