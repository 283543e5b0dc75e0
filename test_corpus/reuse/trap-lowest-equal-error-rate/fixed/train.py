import numpy as np
import pandas as pd
from sklearn.metrics import roc_curve


def equal_error_rate(truth, scores):
    fpr, tpr, _ = roc_curve(truth, scores)
    return fpr[np.argmin(np.abs(1 - tpr - fpr))]


trials = pd.read_csv("test_trials.csv")
rates = [equal_error_rate(trials["same"], trials[column]) for column in ("near", "far")]
print(rates, min(rates))
