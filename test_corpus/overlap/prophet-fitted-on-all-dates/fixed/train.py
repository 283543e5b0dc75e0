import pandas as pd
from prophet import Prophet
from sklearn.metrics import mean_absolute_error

df = pd.read_csv("sales.csv")
train, test = df[:-30], df[-30:]
model = Prophet()
model.fit(train)
forecast = model.predict(model.make_future_dataframe(30, include_history=False))
print(mean_absolute_error(test["y"], forecast["yhat"]))
