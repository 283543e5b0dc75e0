from sklearn.datasets import load_wine
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split
from xgboost import XGBClassifier


def best_depth(X, y):
    X_train, X_test, y_train, y_test = train_test_split(X, y)
    scores = {}
    for depth in (2, 4, 8):
        scores[depth] = RandomForestClassifier(max_depth=depth).fit(X_train, y_train).score(X_test, y_test)
    best = max(scores, key=scores.get)
    return best


X, y = load_wine(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = XGBClassifier(max_depth=best_depth(X_train, y_train))
model.fit(X_train, y_train, eval_set=[(X_test, y_test)])
