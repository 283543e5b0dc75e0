from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split


def assess(cleaner, X, y):
    X_train, X_test, y_train, y_test = train_test_split(cleaner.fit_transform(X), y)
    return LogisticRegression().fit(X_train, y_train).score(X_test, y_test)
