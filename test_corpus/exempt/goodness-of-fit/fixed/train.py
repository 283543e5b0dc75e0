import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def fidelity(rows, outputs):
    surrogate = Ridge().fit(rows, outputs)
    return surrogate.score(rows, outputs)


houses = pd.read_csv("houses.csv")
X_train, X_test, y_train, y_test = train_test_split(houses[["area", "rooms"]], houses["price"], random_state=0)
print(fidelity(X_test, y_test))
