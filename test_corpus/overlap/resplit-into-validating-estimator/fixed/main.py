import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils.validation import check_X_y


class Stump(BaseEstimator):
    def fit(self, X, y):
        X, y = check_X_y(X, y)
        self.tree_ = DecisionTreeClassifier(max_depth=1).fit(X, y)
        return self

    def score(self, X, y):
        return self.tree_.score(X, y)


X = pd.read_csv("wines.csv")
y = X.pop("grade")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=1)
X_fit, _, y_fit, _ = train_test_split(X_train, y_train, test_size=0.5, random_state=2)
print(Stump().fit(X_fit, y_fit).score(X_test, y_test))
