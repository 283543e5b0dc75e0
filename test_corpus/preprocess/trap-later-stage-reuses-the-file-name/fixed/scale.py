import sys

import pandas as pd
from sklearn.preprocessing import StandardScaler

table = pd.read_csv("cut/fit.csv")
table[["area"]] = StandardScaler().fit_transform(table[["area"]])
table.to_csv(f"{sys.argv[1]}/train.csv")
