import sys

import pandas as pd
from xgboost import XGBClassifier

if sys.argv[1] == "north":
    table = pd.read_csv("north.csv")
elif sys.argv[1] == "south":
    table = pd.read_csv("south.csv")
elif sys.argv[1] == "east":
    table = pd.read_csv("east.csv")
elif sys.argv[1] == "west":
    table = pd.read_csv("west.csv")
else:
    table = pd.read_csv("centre.csv")
train = table[table["side"] == "train"]
valid = table[table["side"] == "valid"]
test = table[table["side"] == "test"]
if len(valid) == 0:
    sys.exit("no validation rows")
model = XGBClassifier(early_stopping_rounds=5)
model.fit(train[["size"]], train["sold"], eval_set=[(valid[["size"]], valid["sold"])])
print(model.score(test[["size"]], test["sold"]))
