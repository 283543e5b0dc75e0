from sklearn.model_selection import GridSearchCV
from sklearn.svm import SVC


def tuned(X, y):
    search = GridSearchCV(SVC(), {"C": [1, 10]}).fit(X, y)
    print(search.best_score_)
    return search.best_estimator_
