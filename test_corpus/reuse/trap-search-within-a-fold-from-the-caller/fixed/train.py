from sklearn.base import clone
from sklearn.model_selection import ParameterGrid


def fit_one_fold(estimator, X, y, train, test, grid, scorer):
    X_train, y_train, X_test, y_test = X[train], y[train], X[test], y[test]
    best_score = best_settings = None
    for settings in ParameterGrid(grid):
        estimator = clone(estimator).set_params(**settings)
        estimator.fit(X_train, y_train)
        score = scorer(estimator, X_test, y_test)
        if best_score is None or score >= best_score:
            best_score, best_settings = score, settings
    return best_settings
