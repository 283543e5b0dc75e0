import numpy as np
import pandas as pd
from sklearn.preprocessing import StandardScaler


def prepared(path):
    readings = pd.read_csv(path)
    parts = []
    for drive in readings["drive"].unique():
        parts.append(StandardScaler().fit_transform(readings[readings["drive"] == drive][["speed", "angle"]]))
    return np.concatenate(parts)


np.save("train.npy", prepared("train.csv"))
np.save("test.npy", prepared("test.csv"))
