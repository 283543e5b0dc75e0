import pandas as pd
from barriers import outcomes
from sklearn.linear_model import LogisticRegression

bars = pd.read_csv("bars.csv")
labelled = outcomes(bars["close"])
model = LogisticRegression().fit(bars.loc[labelled.index, :], labelled["bin"])
