import glob

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

X, y, groups = [], [], []
records = sorted(glob.glob("mit/*.csv"))
for r in range(len(records)):
    signals = pd.read_csv(records[r])["MLII"].values
    with open(records[r].replace(".csv", ".txt")) as f:
        for line in f.readlines():
            pos, kind = int(line.split()[1]), line.split()[2]
            X.append(signals[pos - 180 : pos + 180])
            y.append(kind)
            groups.append(r)
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
