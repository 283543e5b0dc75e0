import pandas as pd
from metaflow import FlowSpec, step
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler


class Houses(FlowSpec):
    @step
    def start(self):
        self.next(self.prepare, self.count)

    @step
    def join(self, inputs):
        table = inputs.prepare.table
        X_train, X_test, y_train, y_test = train_test_split(table.drop(columns="price"), table["price"], random_state=0)
        print(Ridge().fit(X_train, y_train).score(X_test, y_test))
        self.next(self.end)

    @step
    def prepare(self):
        table = pd.read_csv("houses.csv")
        table[["area"]] = StandardScaler().fit_transform(table[["area"]])  # leak: SPL101
        self.table = table
        self.next(self.join)

    @step
    def count(self):
        self.table = None
        self.next(self.join)

    @step
    def end(self):
        pass


if __name__ == "__main__":
    Houses()
