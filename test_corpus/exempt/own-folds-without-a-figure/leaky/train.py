import pandas as pd
from sklearn.linear_model import RidgeCV

tides = pd.read_csv("tides.csv", parse_dates=["date"]).sort_values("date")
trend = RidgeCV(cv=5)  # leak: SPL302
trend.fit(tides[["moon", "wind"]], tides["height"])
print(trend.coef_)
