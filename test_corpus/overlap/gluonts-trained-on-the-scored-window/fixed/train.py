import pandas as pd
from gluonts.dataset.pandas import PandasDataset
from gluonts.evaluation import Evaluator, make_evaluation_predictions
from gluonts.torch import DeepAREstimator

df = pd.read_csv("load.csv", index_col=0, parse_dates=True)
test = PandasDataset(df, target="mw")
train = PandasDataset(df[:-24], target="mw")
predictor = DeepAREstimator(freq="h", prediction_length=24).train(train)
forecasts, series = make_evaluation_predictions(test, predictor)
print(Evaluator()(series, forecasts))
