import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

marks = pd.read_csv("marks.csv")
marks["total"] = marks.iloc[:, 2:].dropna().T.sum().values
X, y = marks[["total"]], marks["income"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
