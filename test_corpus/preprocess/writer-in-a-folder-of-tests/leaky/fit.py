import sys

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

rows = pd.read_csv(f"{sys.argv[1]}/houses_ready.csv")
X_train, X_test, y_train, y_test = train_test_split(rows[["area", "age"]], rows["price"], random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
