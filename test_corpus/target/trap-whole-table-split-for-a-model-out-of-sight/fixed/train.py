import pandas as pd
from sklearn.model_selection import train_test_split
from workbench import benchmark

loans = pd.read_csv("loans.csv")
loans["loss"] = loans["defaulted"] * loans["amount"]
train, test, y_train, y_test = train_test_split(loans, loans["defaulted"], random_state=0)
print(benchmark(train, y_train, test, y_test))
