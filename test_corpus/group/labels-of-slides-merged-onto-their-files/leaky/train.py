import glob
from pathlib import Path

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

table = pd.DataFrame({"path": glob.glob("pictures/*/*.png")})
table["slide"] = table["path"].map(lambda path: Path(path).parent.name)
table = table.merge(pd.read_csv("grades.csv"), on="slide")
X_train, X_test, y_train, y_test = train_test_split(table["path"], table["grade"])  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
