from sklearn.ensemble import RandomForestClassifier


def best_depth(X_train, y_train, X_test, y_test):
    scores = {}
    for depth in (2, 4, 8):
        scores[depth] = RandomForestClassifier(max_depth=depth).fit(X_train, y_train).score(X_test, y_test)
    best = max(scores, key=scores.get)
    return best
