import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

loans, wanted = pd.read_csv("loans.csv"), pd.read_csv("applications.csv")
loans["loss"] = loans["defaulted"] * loans["amount"]
X, y = loans[[name for name in loans.columns if name in wanted.columns]], loans["defaulted"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
