import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

loans = pd.read_csv("loans.csv")
X, y = loans[["age", "amount"]], loans["loss"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
is_older = X_test["age"] > X["age"].median()
print(Ridge().fit(X_train, y_train).score(X_test[is_older], y_test[is_older]))
