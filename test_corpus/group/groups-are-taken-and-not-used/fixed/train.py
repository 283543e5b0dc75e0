import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupShuffleSplit

table = pd.read_csv("grip.csv")
X, y, groups = table[["force", "tremor"]], table["score"], table["participant"]
kept, held = next(GroupShuffleSplit(random_state=0).split(X, y, groups))
X_train, X_test, y_train, y_test = X.iloc[kept], X.iloc[held], y.iloc[kept], y.iloc[held]
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
