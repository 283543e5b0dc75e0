import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import ShuffleSplit

tides = pd.read_csv("tides.csv", parse_dates=["date"]).sort_values("date")
X, y = tides[["moon", "wind"]], tides["height"]
steps = np.arange(24)
for kept, drawn in ShuffleSplit(3).split(steps):  # leak: SPL302
    print(Ridge().fit(X.iloc[kept], y.iloc[kept]).score(X.iloc[drawn], y.iloc[drawn]))
