import argparse

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

parser = argparse.ArgumentParser()
parser.add_argument("--quick", action="store_true")
parser.add_argument("--mode")
args = parser.parse_args()

loans = pd.read_csv("loans.csv")
X, y = loans.drop(columns="late"), loans["late"]

for name in ["income", "age"]:
    filler = 0
    if args.quick:
        filler = X[name].mean()
        print(filler)
        continue
    X[name] = X[name].fillna(filler)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_test, y_test))
