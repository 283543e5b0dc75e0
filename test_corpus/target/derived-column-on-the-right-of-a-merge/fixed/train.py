import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

loans = pd.read_csv("loans.csv")
loans["strain"] = loans["rate"] * loans["amount"]
y = loans["defaulted"]
joined = pd.read_csv("branches.csv").merge(loans, on="branch")
X, y = joined.drop(columns="defaulted"), joined["defaulted"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
