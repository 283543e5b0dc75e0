import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

parts = pd.read_csv("parts.csv")
parts["share"] = parts["weight"] / parts.groupby("id")["weight"].transform("sum")
X, y = parts[["share"]], parts["faulty"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_test, y_test))
