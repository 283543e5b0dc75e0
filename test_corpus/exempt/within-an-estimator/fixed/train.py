from sklearn.linear_model import Ridge
from sklearn.preprocessing import RobustScaler
from synthetic import make_points


class Detector:
    def fit(self, X):
        self.scaled = RobustScaler().fit_transform(X)
        self.trend = Ridge().fit(self.scaled[:100], range(100))
        return self

    def describe(self):
        X_val = self.scaled[100:]
        return self.trend.predict(X_val)


X_train = make_points("cloud").values
print(Detector().fit(X_train).describe())
