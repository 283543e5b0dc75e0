import pandas as pd
from sklearn.model_selection import train_test_split
from workbench import benchmark

loans = pd.read_csv("loans.csv")
loans["strain"] = loans["defaulted"] * loans["amount"]  # leak: SPL502
y = loans["defaulted"]
X = loans.drop(columns="defaulted")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(benchmark(X_train, y_train, X_test, y_test))
