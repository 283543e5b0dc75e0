import pandas as pd
from sklearn.ensemble import ExtraTreesRegressor
from sklearn.metrics import r2_score

train = pd.read_csv("wells_train.csv")
test = pd.read_csv("wells_test.csv")
X_train, y_train = train.drop(columns="flow"), train["flow"]
X_test, y_test = test.drop(columns="flow"), test["flow"]

forest = ExtraTreesRegressor()
forest.fit(X_train, y_train)
print(r2_score(y_test, forest.predict(X_test)))
