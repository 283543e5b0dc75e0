import sys

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

df = pd.read_csv("d.csv")
X, y = df.drop(columns="y"), df["y"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
if len(sys.argv) <= 1:
    A = X_train
else:
    A = X_train.head(100)
s = StandardScaler().fit(A)
X_train = s.transform(X_train)
X_test = s.transform(X_test)
m = LogisticRegression().fit(X_train, y_train)
print(m.score(X_test, y_test))
