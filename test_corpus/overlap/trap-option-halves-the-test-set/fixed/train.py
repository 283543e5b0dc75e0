import argparse

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

parser = argparse.ArgumentParser()
parser.add_argument("--with_val", action="store_true")
args = parser.parse_args()
train, test = train_test_split(pd.read_csv("farm.csv"), test_size=0.4)
if args.with_val:
    val, test = train_test_split(test, test_size=0.5)
model = Ridge().fit(train[["wind"]], train["power"])
print(model.score(test[["wind"]], test["power"]))
