import os
import sys

import pandas as pd

table = pd.read_csv("houses.csv")
table[["area"]] = table[["area"]] / 100
table.to_csv(os.path.join(sys.argv[1], "clean.csv"))
