import os
import sys

import pandas as pd
from sklearn.preprocessing import StandardScaler

table = pd.read_csv("houses.csv")
table[["area"]] = StandardScaler().fit_transform(table[["area"]])  # leak: SPL101
table.to_csv(os.path.join(sys.argv[1], "clean.csv"))
