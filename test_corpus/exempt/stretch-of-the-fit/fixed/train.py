import pandas as pd
from sklearn.linear_model import LogisticRegression

X = pd.read_csv("rows.csv")
y = X.pop("label")
model = LogisticRegression().fit(X, y)
recent = X.iloc[-50:]
print(model.score(recent, y.iloc[-50:]))
