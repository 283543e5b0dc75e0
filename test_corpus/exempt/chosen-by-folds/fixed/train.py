from sklearn.datasets import load_wine
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import KFold

X, y = load_wine(return_X_y=True)
for train, test in KFold(5).split(X):
    scores = {}
    for depth in (2, 4, 8):
        scores[depth] = RandomForestClassifier(max_depth=depth).fit(X[train], y[train]).score(X[test], y[test])
    best = max(scores, key=scores.get)
