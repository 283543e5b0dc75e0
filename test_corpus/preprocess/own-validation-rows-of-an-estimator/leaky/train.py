import pandas as pd
from engine import run_epochs


class Net:
    def fit(self, X):
        dataset_train, dataset_valid = X[:400], X[400:]
        run_epochs(dataset_train, dataset_valid)
        return self


signal = pd.read_csv("signal.csv")[["level"]].values
signal = signal / signal.max()  # leak: SPL103
X_train, X_test = signal[:500], signal[500:]
run_epochs(X_train, X_test)
