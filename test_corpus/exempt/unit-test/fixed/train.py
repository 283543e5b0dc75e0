import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

table = pd.read_csv("flowers.csv")
X = table[["width"]]
X_train, X_test, y_train, y_test = train_test_split(X, table["kind"], random_state=0)
model = SVC().fit(X_train, y_train)
predicted = model.predict(X_test)


def test_one_answer_for_each_row():
    assert len(predicted) == len(X_test)


def test_only_known_kinds():
    assert set(predicted) <= set(y_train)
