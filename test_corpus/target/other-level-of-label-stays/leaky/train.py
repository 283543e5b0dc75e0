import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

staff = pd.read_csv("staff.csv")
coded = pd.get_dummies(staff, columns=["left", "team"])
y = coded["left_yes"]
X = coded.drop(columns=["left_yes"])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)  # leak: SPL501
print(model.score(X_test, y_test))
