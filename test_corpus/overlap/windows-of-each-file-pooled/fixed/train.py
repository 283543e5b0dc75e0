import glob

import numpy as np
import pandas as pd
from sklearn.model_selection import GroupShuffleSplit
from sklearn.svm import SVC


def segments(values, width, overlap):
    step = width - overlap
    return [values[at * step : at * step + width] for at in range((len(values) - width) // step + 1)]


X, y, files = [], [], []
for number, path in enumerate(glob.glob("walks/*.csv")):
    pieces = segments(pd.read_csv(path).values, 200, 100)
    X.extend(pieces)
    y += [number % 2] * len(pieces)
    files += [number] * len(pieces)
X, y = np.array(X), np.array(y)
kept, held = next(GroupShuffleSplit(1).split(X, y, files))
print(SVC().fit(X[kept], y[kept]).score(X[held], y[held]))
