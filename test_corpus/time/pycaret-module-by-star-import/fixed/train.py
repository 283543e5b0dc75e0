import pandas as pd
from pycaret.time_series import *

sales = pd.read_csv("sales.csv", parse_dates=["day"], index_col="day")
sales["week_before"] = sales["units"].shift(7)
setup(sales, target="units")
predict_model(create_model("lasso"))
