import sys

import joblib
import pandas as pd

table = pd.read_csv(sys.argv[1])
X = joblib.load(sys.argv[3]).transform(table.drop(columns="label"))
print(joblib.load(sys.argv[2]).score(X, table["label"]))
