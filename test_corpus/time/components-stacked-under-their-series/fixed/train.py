import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

flow = pd.read_csv("river.csv")["flow"].values
values = flow
X = np.array([values[at - 10 : at].ravel() for at in range(10, len(values))])
y = flow[10:]
print(Ridge().fit(X[:800], y[:800]).score(X[800:], y[800:]))
