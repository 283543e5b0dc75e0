import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score

X = pd.read_csv("rows.csv")
y = X.pop("label")
print(cross_val_score(LogisticRegression(), X, y, groups=y, cv=StratifiedKFold(5)))
