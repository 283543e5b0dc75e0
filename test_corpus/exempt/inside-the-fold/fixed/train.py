import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

wines = pd.read_csv("wines.csv")
for fold in np.array_split(wines, 5):
    rest = wines[wines["acid"] > 0]
    limit = rest["sugar"].max()
    model = Ridge().fit(rest[["sugar"]] / limit, rest["grade"])
    print(model.score(fold[["sugar"]] / limit, fold["grade"]))
