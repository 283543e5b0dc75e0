import numpy as np


def by_days(readings, days):
    return readings[: -days * 288], readings[-days * 288 :]


def load(path, days):
    readings = np.load(path)
    readings = readings / 70
    data_train, data_test = by_days(readings, days)
    return data_train, data_test
