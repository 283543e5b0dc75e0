import pandas as pd
from sklearn.preprocessing import StandardScaler


class Houses:
    def __init__(self, path, scale_first=False):
        table = pd.read_csv(path)
        self.X, self.y = table.drop(columns="price"), table["price"]
        if scale_first:
            self.X = StandardScaler().fit_transform(self.X)  # leak: SPL101
