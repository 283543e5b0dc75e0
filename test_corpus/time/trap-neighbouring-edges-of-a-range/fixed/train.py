import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

parts = pd.read_csv("parts.csv")
edges = pd.read_csv("settings.csv")["serial"].to_numpy()
for at in range(len(edges) - 1):
    parts.loc[(parts["serial"] >= edges[at]) & (parts["serial"] < edges[at + 1]), "setting"] = at
X, y = parts[["setting", "weight"]], parts["size"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
