from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler


def sides(X, prices):
    prices = StandardScaler().fit_transform(prices)
    return train_test_split(X / prices, prices)
