import argparse

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def raw(X):
    return X


def scaled(X):
    return X / 100


parser = argparse.ArgumentParser()
parser.add_argument("--inputs", choices=["raw", "scaled"], default="raw")
args = parser.parse_args()
table = pd.read_csv("houses.csv")
X = globals()[args.inputs](table.drop(columns="price"))
X_train, X_test, y_train, y_test = train_test_split(X, table["price"], random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
