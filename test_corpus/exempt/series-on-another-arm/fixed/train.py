import argparse

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, TimeSeriesSplit, cross_val_score

parser = argparse.ArgumentParser()
parser.add_argument("--table")
parser.add_argument("--task")
args = parser.parse_args()
table = pd.read_csv(args.table)
if args.task == "forecast":
    table = table.sort_values("date")
folds = TimeSeriesSplit() if args.task == "forecast" else KFold(shuffle=True, random_state=0)
print(cross_val_score(Ridge(), table[["size", "age"]], table["amount"], cv=folds))
