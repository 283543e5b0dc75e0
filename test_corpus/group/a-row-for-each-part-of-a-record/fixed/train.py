import json
from pathlib import Path

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupShuffleSplit

records = []
for replay in json.loads(Path("replays.json").read_text()):
    for state in replay["snapshots"]:
        records.append({"key": replay["key"], "lead": state["lead"], "clock": state["clock"], "won": replay["won"]})
table = pd.DataFrame(records)
X, y = table[["lead", "clock"]], table["won"]
kept, held = next(GroupShuffleSplit(random_state=0).split(X, y, table["key"]))
X_train, X_test, y_train, y_test = X.iloc[kept], X.iloc[held], y.iloc[kept], y.iloc[held]
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
