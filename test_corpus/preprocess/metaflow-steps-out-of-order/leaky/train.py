import pandas as pd
from metaflow import FlowSpec, step
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler


class F(FlowSpec):
    @step
    def start(self):
        df = pd.read_csv("d.csv")
        self.X, self.y = df.drop(columns="y"), df["y"]
        self.next(self.scale)

    @step
    def train(self):
        a, b, c, d = train_test_split(self.X, self.y)
        print(LogisticRegression().fit(a, c).score(b, d))
        self.next(self.end)

    @step
    def scale(self):
        self.X = StandardScaler().fit_transform(self.X)  # leak: SPL101
        self.next(self.train)

    @step
    def end(self):
        pass


if __name__ == "__main__":
    F()
