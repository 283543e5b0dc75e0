from sklearn.model_selection import KFold


def first_fold(X, y, groups=None):
    return next(KFold(5).split(X, y, groups=groups))
