import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

shops = pd.read_csv("shops.csv")
shops["busy"] = shops["visits"] > 400  # leak: SPL502
X = shops[[name for name in shops.columns if name != "busy" and not name.endswith("_date")]]
y = shops["busy"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
