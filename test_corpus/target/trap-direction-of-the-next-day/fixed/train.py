import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression, LogisticRegression

df = pd.read_csv("p.csv")
df["ret"] = df["close"].pct_change()
df["up"] = (df["close"].pct_change().shift(-1) > 0).astype(int)
df["up2"] = np.where(df["close"].shift(-1) > df["close"], 1, 0)
df["up3"] = (df["close"].diff(-1) < 0).astype(int)
df["up4"] = df["close"].pct_change(-1)
a = LogisticRegression().fit(df[["ret", "close"]], df["up"])
b = LogisticRegression().fit(df[["ret", "close"]], df["up2"])
c = LogisticRegression().fit(df[["ret", "close"]], df["up3"])
d = LinearRegression().fit(df[["ret", "close"]], df["up4"])
