import pandas as pd


def divide(path):
    rows = pd.read_csv(path)
    train_rows, test_rows = rows[:0], rows[0:]
    return train_rows, test_rows
