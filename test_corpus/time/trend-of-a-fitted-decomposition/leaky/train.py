import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from statsmodels.tsa.seasonal import STL

sales = pd.read_csv("sales.csv")["units"]
trend = STL(sales, period=12).fit().trend.values  # leak: SPL303
X = np.array([trend[at : at + 6] for at in range(len(trend) - 6)])
y = sales.values[6:]
print(Ridge().fit(X[:800], y[:800]).score(X[800:], y[800:]))
