import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

letters = pd.read_csv("letters.csv")
X, y = letters[["length", "links"]].values, letters["junk"].values
is_test = letters["held_back"].values
model = LogisticRegression().fit(X[is_test == 0], y[is_test == 0])
print(model.score(X[is_test == 1], y[is_test == 1]))
print("over all letters", np.mean(model.predict(X) == y))
