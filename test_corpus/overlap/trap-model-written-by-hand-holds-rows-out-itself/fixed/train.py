import numpy as np
import pandas as pd
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split


class Means:
    def fit(self, inputs, labels):
        kept, self.X_test, known, self.y_test = train_test_split(inputs, labels, random_state=0)
        self.weights = np.dot(kept.T, known)

    def predict(self, inputs):
        return inputs @ self.weights


homes = pd.read_csv("homes.csv")
model = Means()
model.fit(homes[["area", "age"]].values, homes["price"].values)
print(r2_score(model.y_test, model.predict(model.X_test)))
