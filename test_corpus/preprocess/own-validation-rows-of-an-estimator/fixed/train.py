import pandas as pd
from engine import run_epochs


class Net:
    def fit(self, X):
        dataset_train, dataset_valid = X[:400], X[400:]
        run_epochs(dataset_train, dataset_valid)
        return self


signal = pd.read_csv("signal.csv")[["level"]].values
Net().fit(signal / signal.max())
