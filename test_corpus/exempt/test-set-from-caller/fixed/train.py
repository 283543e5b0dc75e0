from sklearn.ensemble import RandomForestClassifier


def best_depth(X_train, y_train, X_val, y_val):
    scores = {}
    for depth in (2, 4, 8):
        model = RandomForestClassifier(max_depth=depth).fit(X_train, y_train)
        scores[depth] = model.score(X_val, y_val)
    return max(scores, key=scores.get)
