import pandas as pd
from settings import held_ids, kept_ids, use_lists
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.svm import SVC

table = pd.read_csv("wines.csv")
X, y = table.drop(columns="grade"), table["grade"]
if use_lists:
    X_train, X_test, y_train, y_test = X.loc[kept_ids], X.loc[held_ids], y.loc[kept_ids], y.loc[held_ids]
else:
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
search = GridSearchCV(SVC(), {"C": [1, 10]})
search.fit(X_train, y_train)
print(search.best_estimator_.score(X_test, y_test))
