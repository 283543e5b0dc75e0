import pandas as pd
from sklearn.linear_model import LassoCV
from sklearn.model_selection import TimeSeriesSplit

cpi = pd.read_csv("cpi.csv", parse_dates=["month"], index_col="month").sort_index()["rate"]
lags = pd.concat({f"l{k}": cpi.shift(k) for k in range(1, 13)}, axis=1).iloc[12:]
goal = cpi.iloc[12:]
reg = LassoCV(cv=TimeSeriesSplit(5))
reg.fit(lags, goal)
print(reg.mse_path_.mean(axis=1).min())
