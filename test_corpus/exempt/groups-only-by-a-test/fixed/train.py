import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold


def positions(fold):
    train_labels = pd.read_csv("rows.csv")["effect"]
    return list(KFold(5, shuffle=True, random_state=0).split(train_labels))[fold]


def run(fold):
    rows = pd.read_csv("rows.csv")
    X, y = rows[["dose"]], rows["effect"]
    is_scored = fold != -1
    if is_scored:
        train_idx, val_idx = positions(fold)
        model = Ridge().fit(X.iloc[train_idx], y.iloc[train_idx])
        print(model.score(X.iloc[val_idx], y.iloc[val_idx]))
    else:
        train_X = X.copy()
        model = Ridge().fit(train_X, y)


for number in range(5):
    run(number)
