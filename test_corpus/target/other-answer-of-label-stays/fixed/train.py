import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

coded = pd.get_dummies(pd.read_csv("customers.csv"))
y = coded["Churn_Yes"]
X = coded.drop(columns=["Churn_Yes", "Churn_No"])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
