import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import MinMaxScaler


def windows(series, width):
    inputs, answers = [], []
    for at in range(len(series) - width):
        if np.isnan(series[at : at + width]).any():
            continue
        inputs.append(series[at : at + width])
        answers.append(series[at + width])
    return np.array(inputs), np.array(answers)


load, scaler = pd.read_csv("grid.csv"), MinMaxScaler()
X_train, y_train = windows(scaler.fit_transform(load.iloc[:800]), 24)
X_test, y_test = windows(scaler.transform(load.iloc[800:]), 24)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
