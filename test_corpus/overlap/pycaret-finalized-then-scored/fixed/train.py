import pandas as pd
from pycaret.classification import compare_models, finalize_model, predict_model, setup, tune_model

setup(pd.read_csv("customers.csv"), target="churn", session_id=1)
best = compare_models()
tuned = tune_model(best)
print(predict_model(tuned))
final = finalize_model(tuned)
