import pandas as pd
from sklearn.linear_model import LinearRegression

rates = pd.read_csv("rates.csv", index_col="date", parse_dates=True)
ahead = rates[["short", "long"]].shift(-5)
ahead.columns = [name + "_ahead" for name in ahead.columns]
inputs = rates[["short", "long", "spread"]]
joined = pd.concat([ahead, inputs], axis=1).dropna()
X, Y = joined[inputs.columns], joined[ahead.columns]
print(LinearRegression().fit(X[:500], Y[:500]).score(X[500:], Y[500:]))
