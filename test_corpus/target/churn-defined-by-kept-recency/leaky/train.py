import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

orders = pd.read_csv("orders.csv")
rfm = orders.groupby("customer").agg({"days": "min", "amount": "sum"})
rfm.columns = ["recency", "spend"]
rfm["churn"] = np.where(rfm["recency"] > 90, 1, 0)  # leak: SPL502
X = rfm.drop(columns="churn")
y = rfm["churn"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
