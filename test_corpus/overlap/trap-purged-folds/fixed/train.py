import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier


def purged(X, ends, count):
    indices = np.arange(X.shape[0])
    for first, last in [(part[0], part[-1] + 1) for part in np.array_split(indices, count)]:
        test = indices[first:last]
        train = ends.index.searchsorted(ends[ends <= ends.index[first]].index)
        train = np.concatenate((train, indices[ends.index.searchsorted(ends[test].max()) + 10 :]))
        yield train, test


X = pd.read_csv("bars.csv")
y, ends = X.pop("side"), X.pop("end")
for train, test in purged(X, ends, 5):
    model = RandomForestClassifier().fit(X.iloc[train, :], y.iloc[train])
    print(model.score(X.iloc[test, :], y.iloc[test]))
