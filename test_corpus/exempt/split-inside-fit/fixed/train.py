from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler


class PrunedForest:
    def fit(self, X, y):
        self.scaler_ = StandardScaler().fit(X)
        X_grow, X_prune, y_grow, y_prune = train_test_split(self.scaler_.transform(X), y)
        self.forest_ = RandomForestClassifier().fit(X_grow, y_grow)
        self.weight_ = self.forest_.score(X_prune, y_prune)
        return self
