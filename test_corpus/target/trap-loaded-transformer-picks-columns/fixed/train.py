import joblib
import pandas as pd
from sklearn.linear_model import LogisticRegression

payments = pd.read_csv("payments.csv")
vectors = joblib.load("features.joblib").fit_transform(payments)
model = LogisticRegression().fit(vectors, payments["fraud"])
