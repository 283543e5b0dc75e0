import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression


def criterion(inputs, target):
    fitted = LinearRegression().fit(inputs, target).predict(inputs)
    return np.log(np.mean((fitted - target) ** 2)) + inputs.shape[1]


def prune(frame, target, columns):
    best_score = np.inf
    while columns:
        test_score = np.zeros(len(columns))
        for at in range(len(columns)):
            test_score[at] = criterion(frame[columns[:at] + columns[at + 1 :]], target)
        weakest = np.argmin(test_score)
        score = test_score[weakest]
        if score > best_score:
            break
        best_score = score
        columns.pop(weakest)
    return columns


loans = pd.read_csv("loans.csv")
print(prune(loans.drop(columns="rate"), loans["rate"], list(loans.columns[1:])))
