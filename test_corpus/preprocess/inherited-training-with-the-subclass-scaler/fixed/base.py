from sklearn.model_selection import train_test_split


class Task:
    def train(self):
        X, y = self.load()
        X = self.prepare(X)
        X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
        return self.model.fit(X_train, y_train).score(X_test, y_test)
