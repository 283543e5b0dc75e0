import lightning
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


class Loans(lightning.LightningDataModule):
    def __init__(self, features):
        super().__init__()
        self.save_hyperparameters()

    def sides(self):
        table = pd.read_csv("loans.csv")
        return train_test_split(table[self.hparams.features], table["loss"], random_state=0)


X_train, X_test, y_train, y_test = Loans(["income", "age", "loss"]).sides()
model = Ridge().fit(X_train, y_train)  # leak: SPL501
print(model.score(X_test, y_test))
