import pandas as pd

days = pd.read_csv("raw/demand.csv", parse_dates=["date"]).sort_values("date")
days["trend"] = days["price"].rolling(7, center=True).mean()  # leak: SPL303
days.dropna().to_csv("tables/data.csv", index=False)
