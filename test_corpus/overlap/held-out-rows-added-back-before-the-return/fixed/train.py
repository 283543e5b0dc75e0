import numpy as np
from sklearn.model_selection import train_test_split


def load():
    train_rows, test_rows = train_test_split(np.load("rows.npy"))
    return train_rows, test_rows


sides = load()
