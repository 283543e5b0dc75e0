import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split


def study(path, time_column):
    table = pd.read_csv(path).sort_values(time_column)
    X, y = table[["age", "dose"]], table["died"]
    X_train, X_test, y_train, y_test = train_test_split(X, y)
    model = RandomForestClassifier().fit(X_train, y_train)
    print(model.score(X_test, y_test))
