import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

earlier = pd.read_csv("last_year.csv")
earlier["rate"] = earlier["defaulted"] / earlier["count"]
loans = pd.read_csv("loans.csv").merge(earlier, on="branch", suffixes=("", "_before"))
X, y = loans.drop(columns="defaulted"), loans["defaulted"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
