import argparse

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import scale

parser = argparse.ArgumentParser()
parser.add_argument("--dataset", default="wine", choices=["wine", "beer"])
args = parser.parse_args()
X = pd.read_csv(f"{args.dataset}.csv")
y = X.pop("grade")
if args.dataset in ["beer", "tea"]:
    X = scale(X)  # leak: SPL101
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
