import random

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupShuffleSplit

records = []
for number in range(40):
    wear = random.random()
    for _ in range(200):
        records.append({"machine_id": number, "noise": wear + random.random(), "wear": wear})
table = pd.DataFrame(records)
X, y = table[["noise"]], table["wear"]
kept, held = next(GroupShuffleSplit(random_state=0).split(X, y, table["machine_id"]))
X_train, X_test, y_train, y_test = X.iloc[kept], X.iloc[held], y.iloc[kept], y.iloc[held]
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
