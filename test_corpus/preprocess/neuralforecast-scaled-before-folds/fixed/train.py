import pandas as pd
from neuralforecast import NeuralForecast
from neuralforecast.models import NHITS
from sklearn.metrics import mean_absolute_error

df = pd.read_csv("sales.csv", parse_dates=["ds"]).sort_values("ds")
df["price"] = df["price"] / 100
folds = NeuralForecast([NHITS(7, 28, hist_exog_list=["price"])], freq="D").cross_validation(df, n_windows=3)
print(mean_absolute_error(folds["y"], folds["NHITS"]))
