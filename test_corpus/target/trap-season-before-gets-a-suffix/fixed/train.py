import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

seasons = pd.read_csv("seasons.csv")
seasons["rate"] = seasons["goals"] / seasons["minutes"]
before, after = seasons[seasons["year"] == 2021], seasons[seasons["year"] == 2022]
pairs = before.merge(after, on="name", suffixes=("_before", ""))
X_train, X_test, y_train, y_test = train_test_split(pairs[["rate_before", "goals_before"]], pairs["goals"])
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
