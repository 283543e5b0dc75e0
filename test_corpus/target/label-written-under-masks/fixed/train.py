import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

loans = pd.read_csv("loans.csv")
loans["bad"] = 0
loans.loc[loans["days_late"] > 90, "bad"] = 1
X = loans.drop(columns=["bad", "days_late"])
y = loans["bad"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
