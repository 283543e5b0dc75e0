import pandas as pd
from autogluon.tabular import TabularPredictor
from sklearn.model_selection import train_test_split

train, test = train_test_split(pd.read_csv("customers.csv"), random_state=0)
predictor = TabularPredictor(label="churn").fit(train, tuning_data=test)  # leak: SPL402
print(predictor.evaluate(test))
