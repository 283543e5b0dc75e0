import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split


def input_names(table):
    inputs = []
    for name in table.columns:
        if name in ("id", "street", "price"):
            continue
        inputs.append(name)
    return inputs


homes = pd.read_csv("homes.csv")
X, y = homes[input_names(homes)], homes["price"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
