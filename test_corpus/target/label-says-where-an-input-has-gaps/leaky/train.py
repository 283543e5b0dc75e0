import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

users = pd.read_csv("users.csv")
users["gone"] = users["days_to_leave"].notna()  # leak: SPL502
X, y = users[["days_to_leave", "age"]].fillna(-1), users["gone"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
