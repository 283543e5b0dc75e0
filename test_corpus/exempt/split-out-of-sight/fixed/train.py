import copy

import numpy as np
import warehouse
from sklearn.linear_model import LogisticRegression


def parts_of(records, shares):
    bounds = [int(share * len(records.features)) for share in shares]
    order = np.random.permutation(len(records.features))
    parts = [copy.copy(records) for _ in range(len(shares) + 1)]
    for part, features in zip(parts, np.array_split(records.features[order], bounds), strict=True):
        part.features = features
    return parts


first, second = parts_of(warehouse.census()[:5000], [0.7])
X_test = second.features
model = LogisticRegression().fit(first.features, first.labels)
print(model.score(X_test, second.labels))
