import pandas as pd
from sklearn.preprocessing import StandardScaler


def raw():
    return pd.read_csv("houses.csv")


def scaled():
    table = raw()
    table[["area"]] = StandardScaler().fit_transform(table[["area"]])  # leak: SPL101
    return table
