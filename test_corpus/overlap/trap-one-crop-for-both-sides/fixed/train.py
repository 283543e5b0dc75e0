import pandas as pd


def calendar(start, split, length, horizon):
    if split == "train":
        return last_days(start, length)
    return last_days(start, horizon)


def last_days(start, count):
    return pd.read_csv("calendar.csv")[-count:]
