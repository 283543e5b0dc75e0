import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression

level = pd.read_csv("tides.csv")["level"].values
cut = int(0.8 * len(level))
modes = [level]
for mode in modes:
    X = np.array([mode[at : at + 10] for at in range(len(mode) - 10)])
    y = mode[10:]
    model = LinearRegression().fit(X[:cut], y[:cut])
    print(model.score(X[cut:], y[cut:]))
