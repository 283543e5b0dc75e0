import sqlite3

import pandas as pd

load = pd.read_csv("load.csv")
load["before"] = load["demand"].shift(1)
load.to_sql("features", sqlite3.connect("grid.db"))
