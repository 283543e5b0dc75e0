import numpy as np
import pandas as pd
from sklearn.cross_validation import KFold, cross_val_score
from sklearn.linear_model import Lasso, Ridge

flats = pd.read_csv("flats.csv")
y = flats.pop("rent").values
X = flats.values
guesses = np.zeros((len(X), 1))
for inside, outside in KFold(len(y), n_folds=5):
    first = Lasso().fit(X[inside], y[inside])
    guesses[outside, 0] = first.predict(X[outside])
print(cross_val_score(Ridge(), guesses, y, cv=5))
