import pandas as pd
import yaml
from sklearn.preprocessing import StandardScaler

cfg = yaml.safe_load(open("private.yaml"))
table = pd.read_csv("houses.csv")
table[["area"]] = StandardScaler().fit_transform(table[["area"]])  # leak: SPL101
table.to_csv(cfg["paths"]["clean"])
