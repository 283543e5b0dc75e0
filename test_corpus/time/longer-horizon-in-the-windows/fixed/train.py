import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

demand = pd.read_csv("demand.csv", parse_dates=["day"]).sort_values("day")
for days in [1, 14]:
    demand[f"in_{days}"] = demand["load"].shift(-days)

values = demand[["load", "in_1"]].to_numpy()
X = np.array([values[at : at + 7].ravel() for at in range(len(values) - 7)])
y = demand["in_1"].to_numpy()[7:]
cut = int(0.8 * len(X))
model = Ridge().fit(X[:cut], y[:cut])
print(model.score(X[cut:], y[cut:]))
