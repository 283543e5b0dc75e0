import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

sales = pd.read_csv("sales.csv")["units"]
trend = sales.rolling(12).mean().values
X = np.array([trend[at : at + 6] for at in range(len(trend) - 6)])
y = sales.values[6:]
print(Ridge().fit(X[:800], y[:800]).score(X[800:], y[800:]))
