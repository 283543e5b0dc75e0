import pandas as pd
from pycaret.regression import *

sales = pd.read_csv("sales.csv", parse_dates=["day"], index_col="day")
sales["week_before"] = sales["units"].shift(7)
setup(sales, target="units")  # leak: SPL301
predict_model(create_model("lasso"))
