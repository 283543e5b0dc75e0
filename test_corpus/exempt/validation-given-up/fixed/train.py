import sys

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

X = pd.read_csv("rows.csv")
y = X.pop("label")
X_train, X_val, y_train, y_val = train_test_split(X, y, random_state=0)
if "--last-fit" in sys.argv:
    X_train, y_train = pd.concat([X_train, X_val]), pd.concat([y_train, y_val])
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_val, y_val))
