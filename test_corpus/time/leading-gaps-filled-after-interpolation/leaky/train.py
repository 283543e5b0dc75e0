import pandas as pd
from sklearn.linear_model import Ridge

river = pd.read_csv("river.csv", parse_dates=["date"], index_col="date")
river = river.interpolate()  # leak: SPL303
river = river.bfill()
X, y = river[["rain"]], river["level"]
print(Ridge().fit(X[:800], y[:800]).score(X[800:], y[800:]))
