from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC


class Classifier:
    def __init__(self):
        self.scaler = StandardScaler()
        self.model = SVC()

    def fit(self, X, y):
        self.model.fit(self.scaler.fit_transform(X), y)
        return self

    def score(self, X, y):
        return self.model.score(self.scaler.transform(X), y)
