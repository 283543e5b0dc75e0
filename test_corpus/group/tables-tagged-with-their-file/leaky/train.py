from pathlib import Path

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

tables = []
for path in Path("walks").glob("*.csv"):
    table = pd.read_csv(path)
    table["participant"] = path.stem
    tables.append(table)
walks = pd.concat(tables)
X, y, groups = walks[["ax", "ay", "az"]], walks["activity"], walks["participant"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
