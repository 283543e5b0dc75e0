import sys

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

df = pd.read_csv("d.csv")
X, y = df.drop(columns="y"), df["y"]


def plain(X):
    return X


def scaled(X):
    return StandardScaler().fit_transform(X)  # leak: SPL101


X = {"p": plain, "s": scaled}[sys.argv[1]](X)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
m = LogisticRegression().fit(X_train, y_train)
print(m.score(X_test, y_test))
