import pandas as pd
import yaml

cfg = yaml.safe_load(open("private.yaml"))
table = pd.read_csv("houses.csv")
table[["area"]] = table[["area"]] / 100
table.to_csv(cfg["paths"]["clean"])
