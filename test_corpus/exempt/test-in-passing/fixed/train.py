import pandas as pd
from sklearn.linear_model import LogisticRegression


def read_unchanged(path):
    test_rows = pd.read_csv(path)
    return test_rows


train_rows = pd.read_csv("spring.csv")
val_rows = read_unchanged("summer.csv")
best = 0
for strength in (0.1, 1, 10):
    model = LogisticRegression(C=strength).fit(train_rows.drop(columns="label"), train_rows["label"])
    score = model.score(val_rows.drop(columns="label"), val_rows["label"])
    if score > best:
        best, winner = score, model
