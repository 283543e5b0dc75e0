import pandas as pd
from sklearn.model_selection import train_test_split

kept, held = train_test_split(pd.read_csv("reviews.csv"))


def rows_of(split):
    return kept if split == "train" else held
