from sklearn.datasets import load_wine
from sklearn.model_selection import KFold
from xgboost import XGBClassifier

X, y = load_wine(return_X_y=True)
for train, test in KFold(5).split(X):
    model = XGBClassifier(early_stopping_rounds=5)
    model.fit(X[train], y[train], eval_set=[(X[test], y[test])])
    print(model.score(X[test], y[test]))
