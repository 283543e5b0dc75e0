import pandas as pd


def raw():
    return pd.read_csv("houses.csv")


def scaled():
    table = raw()
    table[["area"]] = table[["area"]] / 100
    return table
