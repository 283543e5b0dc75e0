import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

shops = pd.read_csv("shops.csv")
shops = shops.drop(columns=shops.columns[0])
shops["busy"] = shops["visits"] > 400  # leak: SPL502
X, y = shops.drop(columns="busy"), shops["busy"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
