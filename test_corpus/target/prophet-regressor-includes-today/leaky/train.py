import pandas as pd
from prophet import Prophet
from sklearn.metrics import mean_absolute_error

days = pd.read_csv("days.csv")
days["level"] = days["y"].rolling(7).mean()  # leak: SPL502
train, test = days[:-30], days[-30:]
model = Prophet()
model.add_regressor("level")
model.fit(train)
print(mean_absolute_error(test["y"], model.predict(test)["yhat"]))
