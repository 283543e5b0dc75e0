import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

loans = pd.read_csv("loans.csv")
loans["strain"] = loans["rate"] * loans["amount"]
y = loans["defaulted"]
X = loans.drop(columns="defaulted")
X = X.drop(columns=[name for name in X.columns if X[name].nunique() <= 1])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
