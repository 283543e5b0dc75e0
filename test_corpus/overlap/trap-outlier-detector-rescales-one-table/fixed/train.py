import pandas as pd
from sklearn.ensemble import IsolationForest
from sklearn.metrics import roc_auc_score

table = pd.read_csv("payments.csv")
recent = table[:5000]
x_train = table[:5000].drop(columns="fraud")
x_test = table[:5000].drop(columns="fraud")
detector = IsolationForest().fit(x_train)
print(roc_auc_score(recent["fraud"], -detector.decision_function(x_test)))
