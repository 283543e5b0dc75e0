import pandas as pd
from sklearn.linear_model import Ridge

sales = pd.read_csv("sales.csv")
sales["before"] = sales["units"] - sales["units"].diff()
X, y = sales[["before", "price"]], sales["units"]
print(Ridge().fit(X[:800], y[:800]).score(X[800:], y[800:]))
