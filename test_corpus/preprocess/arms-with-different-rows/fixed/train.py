import sys

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import Normalizer

df = pd.read_csv("d.csv")
X, y = df.drop(columns="y"), df["y"]
if len(sys.argv) > 1:
    X = X.head(100)
else:
    X = Normalizer().fit_transform(X)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
m = LogisticRegression().fit(X_train, y_train)
print(m.score(X_test, y_test))
