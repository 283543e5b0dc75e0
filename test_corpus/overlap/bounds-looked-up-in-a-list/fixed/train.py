import pandas as pd
from sklearn.linear_model import Ridge

sales = pd.read_csv("sales.csv")
days = sales["day"].tolist()
X, y = sales[["price", "stock"]].values, sales["sold"].values


def period(first, last):
    start, stop = days.index(first), days.index(last) + 1
    return X[start:stop], y[start:stop]


X_train, y_train = period("2018-01-01", "2020-12-31")
X_test, y_test = period("2021-01-01", "2021-12-31")
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
