import pandas as pd
from project import fit_and_score


def run(first, second):
    train_df = pd.read_csv("train.csv")
    val_df = pd.read_csv("train.csv")
    return fit_and_score(train_df.iloc[first], val_df.iloc[second])
