import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

series, labels = pd.read_csv("X.csv"), pd.read_csv("y.csv")
print(series.groupby("series_id").size())
df = series.merge(labels, on="series_id")
X, y, groups = df[["ax", "ay"]], df["surface"], df["series_id"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
