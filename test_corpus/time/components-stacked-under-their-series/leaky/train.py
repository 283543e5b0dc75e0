import numpy as np
import pandas as pd
from PyEMD import EMD
from sklearn.linear_model import Ridge

flow = pd.read_csv("river.csv")["flow"].values
modes = EMD().emd(flow)  # leak: SPL303
values = np.vstack([flow, modes]).T
X = np.array([values[at - 10 : at].ravel() for at in range(10, len(values))])
y = flow[10:]
print(Ridge().fit(X[:800], y[:800]).score(X[800:], y[800:]))
