import sys

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

table = pd.read_csv(sys.argv[1])
X_train, X_test, y_train, y_test = train_test_split(table[["age"]], table["ill"])
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
