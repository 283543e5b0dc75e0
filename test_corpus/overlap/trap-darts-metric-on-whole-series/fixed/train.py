from darts.datasets import AirPassengersDataset
from darts.metrics import mape
from darts.models import Theta

series = AirPassengersDataset().load()
train, test = series.split_after(0.8)
model = Theta()
model.fit(train)
print(mape(series, model.predict(len(test))))
