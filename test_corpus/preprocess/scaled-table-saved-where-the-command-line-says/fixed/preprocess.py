import sys

import pandas as pd

table = pd.read_csv(sys.argv[1])
table[["age"]] = table[["age"]] / 100
table.to_csv(sys.argv[2])
