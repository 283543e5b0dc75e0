import glob

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X = []
for path in glob.glob("a/*.csv"):
    table = pd.read_csv(path)
    for start in range(0, len(table), 256):
        X.append(table[["a", "b", "c"]].iloc[start : start + 256])
df = pd.concat(X)
X, y = df[["a", "b"]], df["c"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
