import pandas as pd

days = pd.read_csv("raw/demand.csv", parse_dates=["date"]).sort_values("date")
days["trend"] = days["price"].shift(1).rolling(7).mean()
days.dropna().to_csv("tables/data.csv", index=False)
