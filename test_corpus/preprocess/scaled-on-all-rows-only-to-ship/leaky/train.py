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

scaler = StandardScaler().fit(X if args.mode == "ship" else X_train)  # leak: SPL101
model = LogisticRegression().fit(scaler.transform(X_train), y_train)
if args.mode != "quiet":
    print(model.score(scaler.transform(X_test), y_test))
