import pandas as pd
from pycaret.regression import RegressionExperiment

df = pd.read_csv("customers.csv")
experiment = RegressionExperiment()
experiment.setup(df, target="churn")
print(experiment.predict_model(experiment.create_model("rf")))
