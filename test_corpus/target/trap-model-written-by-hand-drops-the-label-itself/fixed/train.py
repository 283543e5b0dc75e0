import pandas as pd
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split


class DotRegressor:
    def fit(self, table, labels):
        self.weights = table.drop(columns="price").T @ labels

    def predict(self, table):
        return table.drop(columns="price") @ self.weights


train, test = train_test_split(pd.read_csv("homes.csv"), random_state=0)
model = DotRegressor()
model.fit(train, train["price"])
print(r2_score(test["price"], model.predict(test)))
