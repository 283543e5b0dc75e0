import h2o
import pandas as pd
from h2o.estimators import H2ORandomForestEstimator

customers = pd.read_csv("customers.csv")
customers["decile"] = pd.qcut(customers["tenure"], q=10)
train, test = h2o.H2OFrame(customers).split_frame(ratios=[0.7], seed=1)
model = H2ORandomForestEstimator()
model.train(x=["tenure", "charges"], y="churn", training_frame=train)
print(model.model_performance(test))
