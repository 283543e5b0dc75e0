import glob

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import (
    GroupShuffleSplit,
)


def describe(path):
    pulse = pd.read_csv(path)["ppg"].values
    records = []
    for at in range(0, len(pulse), 1000):
        stretch = pulse[at : at + 1000]
        records.append({"level": stretch.mean(), "spread": stretch.std(), "ill": int("af" in path), "origin": path})
    return records


described = [describe(path) for path in glob.glob("pulses/*.csv")]
table = pd.DataFrame([record for records in described for record in records])
X, y, groups = table[["level", "spread"]].values, table["ill"].values, table["origin"]
fit, held = next(GroupShuffleSplit(1, random_state=0).split(X, y, groups))
X_train, X_test, y_train, y_test = X[fit], X[held], y[fit], y[held]
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
