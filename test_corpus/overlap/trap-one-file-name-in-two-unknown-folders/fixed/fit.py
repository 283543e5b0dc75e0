import sys

import pandas as pd
from sklearn.linear_model import Ridge

train = pd.read_csv(f"{sys.argv[1]}/rows.csv")
test = pd.read_csv(f"{sys.argv[2]}/rows.csv")
model = Ridge().fit(train.drop(columns="price"), train["price"])
print(model.score(test.drop(columns="price"), test["price"]))
