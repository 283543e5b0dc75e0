import pandas as pd
from PyEMD import EMD
from sklearn.linear_model import Ridge

wind = pd.read_csv("wind.csv")
modes = pd.DataFrame(EMD()(wind["speed"].to_numpy()).T)  # leak: SPL303
bands = pd.DataFrame()
for band in range(3):
    bands[f"band_{band}"] = modes[[k for k in modes.columns if k % 3 == band]].sum(axis=1)

X, y = bands[["band_0", "band_1"]], wind["speed"].shift(-1)
model = Ridge().fit(X[:800], y[:800])
print(model.score(X[800:], y[800:]))
