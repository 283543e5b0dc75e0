import os

import numpy as np
import pandas as pd
from sklearn.ensemble import IsolationForest
from sklearn.model_selection import train_test_split

sensors = pd.read_csv("sensors.csv").values
for side in ["train", "test"]:
    readings = []
    for sensor in sensors:
        readings.extend(np.load(os.path.join("raw", side, sensor[0] + ".npy")))
    np.save(f"{side}.npy", np.asarray(readings))

both = pd.concat([pd.DataFrame(np.load("train.npy")), pd.DataFrame(np.load("test.npy"))])
early, late = train_test_split(both, shuffle=False)
print(IsolationForest().fit(early).predict(late))
