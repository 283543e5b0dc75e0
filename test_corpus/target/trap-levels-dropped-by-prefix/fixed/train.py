import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.get_dummies(pd.read_csv("c.csv"), columns=["kind"])
y = df["kind_a"]
X = df[[c for c in df.columns if not c.startswith("kind_")]]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
