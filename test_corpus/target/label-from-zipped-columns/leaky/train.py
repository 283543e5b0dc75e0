import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("h.csv")
df["win"] = [int(a > b) for a, b in zip(df["pts"], df["opp"])]  # leak: SPL502
X = df[["pts", "opp"]]
y = df["win"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
