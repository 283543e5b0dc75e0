import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_selection import SelectKBest
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline

loans = pd.read_csv("loans.csv")
loans["strain"] = loans["defaulted"] * loans["amount"]  # leak: SPL502
y = loans["defaulted"]
X = loans.drop(columns="defaulted")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = make_pipeline(SelectKBest(k=5), RandomForestClassifier()).fit(X_train, y_train)
print(model.score(X_test, y_test))
