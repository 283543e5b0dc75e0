import glob

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

tables = [pd.read_csv(path) for path in glob.glob("walks/*.csv")]
X, y = [], []
for table in tables:
    X.append(table["speed"][:100].to_numpy())
    y.append(table["limps"].max())
X_train, X_test, y_train, y_test = train_test_split(X, y)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
