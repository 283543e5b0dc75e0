import pandas as pd


def sides(table, share):
    end = int(len(table) * (1 - share))
    return {"train": table.iloc[:end], "val": table.iloc[end:]}


print(sides(pd.read_csv("prices.csv").sample(frac=1), 0))
