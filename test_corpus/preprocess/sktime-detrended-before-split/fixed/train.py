from sktime.datasets import load_airline
from sktime.forecasting.theta import ThetaForecaster
from sktime.performance_metrics.forecasting import mean_absolute_error
from sktime.split import temporal_train_test_split
from sktime.transformations.series.detrend import Detrender

y = load_airline()
y_train, y_test = temporal_train_test_split(y, test_size=12)
trend = Detrender().fit(y_train)
y_train, y_test = trend.transform(y_train), trend.transform(y_test)
model = ThetaForecaster().fit(y_train)
print(mean_absolute_error(y_test, model.predict(fh=list(range(1, 13)))))
