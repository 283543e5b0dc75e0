import pandas as pd
from dfply import drop
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score

loans = pd.read_csv("loans.csv")
inputs = loans >> drop("late")
print(cross_val_score(LogisticRegression(), inputs, loans["late"]).mean())
