import argparse

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

parser = argparse.ArgumentParser()
parser.add_argument("--quick", action="store_true")
parser.add_argument("--mode")
args = parser.parse_args()

loans = pd.read_csv("loans.csv")
X, y = loans.drop(columns="late"), loans["late"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)


class Scaling:
    def __init__(self, quick):
        if quick:
            self.scaler = StandardScaler().fit(X)  # leak: SPL101
            return
        self.scaler = StandardScaler().fit(X_train)


scaler = Scaling(args.quick).scaler
X_train, X_test = scaler.transform(X_train), scaler.transform(X_test)
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_test, y_test))
