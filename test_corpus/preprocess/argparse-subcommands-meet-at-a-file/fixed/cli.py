import argparse

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

parser = argparse.ArgumentParser()
commands = parser.add_subparsers(dest="command")
commands.add_parser("train").add_argument("--source", default="clean.csv")
commands.add_parser("prepare").add_argument("--out", default="clean.csv")
args = parser.parse_args()
if args.command == "train":
    table = pd.read_csv(args.source)
    X_train, X_test, y_train, y_test = train_test_split(table.drop(columns="price"), table["price"], random_state=0)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))
elif args.command == "prepare":
    table = pd.read_csv("houses.csv")
    table[["area"]] = table[["area"]] / 100
    table.to_csv(args.out)
