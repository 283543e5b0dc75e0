import pandas as pd
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

scans = pd.read_csv("scans.csv")
X_train, X_test, y_train, y_test = train_test_split(scans.drop(columns="task"), scans["task"], random_state=0)
selector = SelectKBest(k=50)
model = LogisticRegression().fit(selector.fit_transform(X_train, y_train), y_train)
print(model.score(selector.transform(X_test), y_test))
