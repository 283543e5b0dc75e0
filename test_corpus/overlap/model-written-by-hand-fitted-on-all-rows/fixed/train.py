import numpy as np
import pandas as pd
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split


class Descent:
    def fit(self, inputs, labels):
        self.weights = np.zeros(inputs.shape[1])
        for _ in range(100):
            self.weights -= 0.1 * inputs.T @ (inputs @ self.weights - labels)

    def predict(self, inputs):
        return inputs @ self.weights


homes = pd.read_csv("homes.csv")
X, y = homes[["area", "age"]].values, homes["price"].values
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Descent()
model.fit(X_train, y_train)
print(r2_score(y_test, model.predict(X_test)))
