import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("h.csv").sort_values("depth")
df["gap"] = df["depth"].diff()
print(df["gap"].max())
X, y = df[["a", "b"]], df["kind"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
