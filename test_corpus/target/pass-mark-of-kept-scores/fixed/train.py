import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("students.csv")
df["average"] = df[["math", "reading", "writing"]].mean(axis=1)
df["passed"] = df["average"].apply(lambda v: "P" if v >= 40 else "F")
df["passed"] = df["passed"].map({"P": 1, "F": 0})
X = df[["gender", "lunch"]]
y = df["passed"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
