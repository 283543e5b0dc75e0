import sys

import pandas as pd

pd.read_csv("raw.csv").dropna().to_csv(f"{sys.argv[1]}/rows.csv")
