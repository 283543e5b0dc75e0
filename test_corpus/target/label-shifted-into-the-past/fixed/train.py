import pandas as pd
from sklearn.linear_model import Ridge

flow = pd.read_csv("river.csv")
flow["weekly"] = flow["level"].rolling(7).mean()
flow["tomorrow"] = flow["level"].shift(-1)
flow = flow.dropna()

X, y = flow[["weekly", "rain"]], flow["tomorrow"]
cut = int(0.8 * len(flow))
model = Ridge().fit(X[:cut], y[:cut])
print(model.score(X[cut:], y[cut:]))
