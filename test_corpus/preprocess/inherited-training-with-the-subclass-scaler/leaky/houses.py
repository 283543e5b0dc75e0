import pandas as pd
from base import Task
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler


class Houses(Task):
    def __init__(self):
        self.steps = StandardScaler()
        self.model = Ridge()

    def prepare(self, X):
        return self.steps.fit_transform(X)  # leak: SPL101

    def load(self):
        table = pd.read_csv("houses.csv")
        return table.drop(columns="price"), table["price"]
