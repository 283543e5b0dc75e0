import numpy as np
import pandas as pd
from scipy.signal import savgol_filter
from sklearn.linear_model import Ridge

load = pd.read_csv("load.csv", parse_dates=["hour"]).sort_values("hour")["power"].to_numpy()
trend = []
for now in range(50, len(load)):
    trend.append(savgol_filter(load[:now], 11, 2)[-1])
X, y = np.array(trend).reshape(-1, 1), load[50:]
cut = int(0.8 * len(X))
print(Ridge().fit(X[:cut], y[:cut]).score(X[cut:], y[cut:]))
