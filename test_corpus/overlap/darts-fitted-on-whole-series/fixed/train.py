import pandas as pd
from darts import TimeSeries
from darts.metrics import mape
from darts.models import Theta

series = TimeSeries.from_dataframe(pd.read_csv("load.csv"), "ts", "mw")
train, test = series.split_after(0.8)
model = Theta()
model.fit(train)
print(mape(test, model.predict(len(test))))
