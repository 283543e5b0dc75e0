import pandas as pd
from base import Task
from sklearn.linear_model import Ridge
from sklearn.preprocessing import Normalizer


class Houses(Task):
    def __init__(self):
        self.steps = Normalizer()
        self.model = Ridge()

    def prepare(self, X):
        return self.steps.fit_transform(X)

    def load(self):
        table = pd.read_csv("houses.csv")
        return table.drop(columns="price"), table["price"]
