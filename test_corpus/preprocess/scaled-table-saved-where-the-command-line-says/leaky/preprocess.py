import sys

import pandas as pd
from sklearn.preprocessing import StandardScaler

table = pd.read_csv(sys.argv[1])
table[["age"]] = StandardScaler().fit_transform(table[["age"]])  # leak: SPL101
table.to_csv(sys.argv[2])
