import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupShuffleSplit

table = pd.read_csv("vibration.csv")
X, y = table.drop(columns=["source_file", "window_start", "wear"]), table["wear"]
kept, held = next(GroupShuffleSplit(random_state=0).split(X, y, table["source_file"]))
X_train, X_test, y_train, y_test = X.iloc[kept], X.iloc[held], y.iloc[kept], y.iloc[held]
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
