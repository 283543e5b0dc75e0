import sys
from pathlib import Path

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

table = pd.read_csv(Path(sys.argv[2]).resolve() / "clean.csv")
X_train, X_test, y_train, y_test = train_test_split(table.drop(columns="price"), table["price"], random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
