import numpy as np
from sklearn.linear_model import Ridge
from sklearn.preprocessing import MinMaxScaler


def windows(values):
    return np.array([values[at : at + 5] for at in range(len(values) - 5)]), values[5:]


series = np.load("rates.npy")[20:]
cut = int(len(series) * 0.8)
series = MinMaxScaler().fit(series[:cut]).transform(series)
print(Ridge().fit(*windows(series[:cut])).score(*windows(series[cut:])))
