import pandas as pd
from sklearn.linear_model import RidgeCV
from sklearn.model_selection import TimeSeriesSplit, cross_val_score

demand = pd.read_csv("demand.csv", parse_dates=["date"]).sort_values("date")
print(cross_val_score(RidgeCV(), demand[["heat", "wind"]], demand["load"], cv=TimeSeriesSplit(5)))
