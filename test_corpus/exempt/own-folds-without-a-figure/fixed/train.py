import pandas as pd
from sklearn.linear_model import RidgeCV
from sklearn.model_selection import TimeSeriesSplit

tides = pd.read_csv("tides.csv", parse_dates=["date"]).sort_values("date")
trend = RidgeCV(cv=TimeSeriesSplit(5))
trend.fit(tides[["moon", "wind"]], tides["height"])
print(trend.coef_)
