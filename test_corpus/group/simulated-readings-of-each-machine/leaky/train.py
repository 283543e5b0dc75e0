import random

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

records = []
for number in range(40):
    wear = random.random()
    for _ in range(200):
        records.append({"machine_id": number, "noise": wear + random.random(), "wear": wear})
table = pd.DataFrame(records)
X, y = table[["noise"]], table["wear"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
