import glob

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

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
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
