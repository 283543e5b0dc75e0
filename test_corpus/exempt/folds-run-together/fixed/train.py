import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold

rows = pd.read_csv("rows.csv").sample(frac=1, random_state=0).values
kept, held = [], []
for first, second in KFold(5).split(rows):
    x_train, x_test = rows[first], rows[second]
    kept.append(x_train)
    held.append(x_test)
kept, held = np.array(kept, dtype=object), np.array(held, dtype=object)
for one, other in zip(kept, held, strict=True):
    model = Ridge().fit(one[:, :-1], one[:, -1])
    test_score = model.score(other[:, :-1], other[:, -1])
