import sys

import pandas as pd
from sklearn.preprocessing import StandardScaler

rows = pd.read_csv("raw.csv")
rows[["area", "age"]] = StandardScaler().fit_transform(rows[["area", "age"]])  # leak: SPL101
rows.to_csv(f"{sys.argv[1]}/houses_ready.csv")
