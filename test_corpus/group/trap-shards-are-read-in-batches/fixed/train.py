import glob

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y = [], []
for path in glob.glob("features/*.csv"):
    table = pd.read_csv(path)
    batch_size = 256
    for at in range(0, len(table), batch_size):
        rows = table.iloc[at : at + batch_size]
        X.extend(rows[["age", "income"]].values)
        y.extend(rows["label"].values)
X_train, X_test, y_train, y_test = train_test_split(X, y)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
