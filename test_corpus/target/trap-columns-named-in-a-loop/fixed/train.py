import pandas as pd
from sklearn.linear_model import LogisticRegression

visits = pd.read_csv("visits.csv")
pages = [f"page{number}" for number in range(1, 11)]
model = LogisticRegression().fit(visits[pages], visits["bought"])
