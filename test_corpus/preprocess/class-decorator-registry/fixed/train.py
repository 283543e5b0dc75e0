import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

df = pd.read_csv("d.csv")
X, y = df.drop(columns="y"), df["y"]


REG = {}


def register(name):
    def deco(o):
        REG[name] = o
        return o

    return deco


@register("std")
class Prep:
    def run(self, train, test):
        scaler = StandardScaler().fit(train)
        return scaler.transform(train), scaler.transform(test)


X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
X_train, X_test = REG["std"]().run(X_train, X_test)
m = LogisticRegression().fit(X_train, y_train)
print(m.score(X_test, y_test))
