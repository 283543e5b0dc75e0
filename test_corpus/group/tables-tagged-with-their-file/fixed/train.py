from pathlib import Path

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

tables = []
for path in Path("walks").glob("*.csv"):
    table = pd.read_csv(path)
    table["participant"] = path.stem
    tables.append(table)
walks = pd.concat(tables)
X, y, groups = walks[["ax", "ay", "az"]], walks["activity"], walks["participant"]
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
