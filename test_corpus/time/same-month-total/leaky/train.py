import pandas as pd
from sklearn.linear_model import LinearRegression

sales = pd.read_csv("sales.csv", parse_dates=["date"]).sort_values("date")
month = sales["date"].dt.to_period("M")
sales["visits_so_far"] = sales.groupby(month)["visits"].transform("sum")  # leak: SPL303
past, future = sales[sales["date"] < "2024-01-01"], sales[sales["date"] >= "2024-01-01"]
model = LinearRegression().fit(past[["visits_so_far", "price"]], past["units"])
print(model.score(future[["visits_so_far", "price"]], future["units"]))
