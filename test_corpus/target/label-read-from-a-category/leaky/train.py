import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

loans = pd.read_csv("loans.csv")
loans["lost"] = loans["status"].str.contains("Default")  # leak: SPL502
X, y = pd.get_dummies(loans[["status", "income"]]), loans["lost"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
