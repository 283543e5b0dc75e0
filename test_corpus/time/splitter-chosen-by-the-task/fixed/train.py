import sys

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, TimeSeriesSplit

rows = pd.read_csv(sys.argv[1])
X, y = rows[["load"]].values, rows.output.values
if sys.argv[2] == "forecast":
    folds = TimeSeriesSplit(5)
else:
    folds = KFold(5, shuffle=True, random_state=0)
for fit, held in folds.split(X):
    print(Ridge().fit(X[fit], y[fit]).score(X[held], y[held]))
