import sys

import joblib
import pandas as pd
from sklearn.preprocessing import StandardScaler

table = pd.read_csv(sys.argv[1])
X = StandardScaler().fit_transform(table.drop(columns="label"))  # leak: SPL104
print(joblib.load(sys.argv[2]).score(X, table["label"]))
