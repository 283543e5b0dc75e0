import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import cross_val_score

claims = pd.read_csv("claims.csv")
claims["count"] = (claims == 1).sum(axis=1)  # leak: SPL502
print(cross_val_score(RandomForestClassifier(), claims.drop(columns="fraud"), claims["fraud"]))
