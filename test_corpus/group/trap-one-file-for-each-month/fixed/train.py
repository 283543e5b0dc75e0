import glob

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

sales = pd.concat([pd.read_csv(path) for path in glob.glob("sales/*.csv")])
X, y = sales[["price", "discount"]], sales["returned"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
