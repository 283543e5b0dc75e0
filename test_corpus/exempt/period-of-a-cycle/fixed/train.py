import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

rides = pd.read_csv("rides.csv")
rides["wave"] = np.sin(2 * np.pi * rides["slot"] / rides["slot"].max())
X, y = rides[["wave", "rain"]], rides["riders"]
print(Ridge().fit(X[:800], y[:800]).score(X[800:], y[800:]))
