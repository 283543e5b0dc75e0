import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

rows = []
for patient in ["a", "b", "c"]:
    table = pd.read_csv(f"{patient}.csv")
    rows.append(table.tail(1))
df = pd.concat(rows)
X, y = df[["a", "b"]], df["ill"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
