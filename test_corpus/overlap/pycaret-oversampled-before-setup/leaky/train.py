import pandas as pd
from imblearn.over_sampling import SMOTE
from pycaret.regression import RegressionExperiment

df = pd.read_csv("customers.csv")
df, _ = SMOTE().fit_resample(df, df["churn"])  # leak: SPL203
experiment = RegressionExperiment()
experiment.setup(df, target="churn")
print(experiment.predict_model(experiment.create_model("rf")))
