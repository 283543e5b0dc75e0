import os

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

records = []
for name in os.listdir("cells"):
    log = pd.read_csv(f"cells/{name}")
    records.append({"start": log["volts"].iloc[0], "usual": log["volts"].mean(), "life": log["life"].iloc[0]})
table = pd.DataFrame(records)
X_train, X_test, y_train, y_test = train_test_split(table[["start", "usual"]], table["life"], random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
