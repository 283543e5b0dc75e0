import pandas as pd
from sklearn.metrics import mean_absolute_error
from statsforecast import StatsForecast
from statsforecast.models import AutoETS

df = pd.read_csv("sales.csv")
train, test = df[df["ds"] < "2024-01-01"], df[df["ds"] >= "2024-01-01"]
forecast = StatsForecast([AutoETS()], freq="D").forecast(df=df, h=28)  # leak: SPL201
print(mean_absolute_error(test["y"], forecast["AutoETS"]))
