import pandas as pd
from PyEMD import CEEMDAN
from sklearn.linear_model import LinearRegression

load = pd.read_csv("load.csv")["load"]
modes = pd.DataFrame(CEEMDAN()(load.values)).T  # leak: SPL303
for name in modes.columns:
    X, y = modes[name].values.reshape(-1, 1), modes[name].shift(-1)
    model = LinearRegression().fit(X[:-200], y[:-200])
    print(model.score(X[-200:], y[-200:]))
