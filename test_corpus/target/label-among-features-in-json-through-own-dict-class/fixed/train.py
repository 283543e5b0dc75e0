import json

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


class Options(dict):
    def __getattr__(self, name):
        return self[name]


options = Options(json.load(open("config.json")))
table = pd.read_csv("loans.csv")
X_train, X_test, y_train, y_test = train_test_split(table[options.features], table[options.label], random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
