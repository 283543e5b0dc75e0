from glob import glob

import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler

early, late = [], []
for path in glob("meters/*.csv"):
    readings = pd.read_csv(path).to_numpy()
    readings = StandardScaler().fit(readings).transform(readings)  # leak: SPL101
    early.append(readings[:800])
    late.append(readings[800:])
model = Ridge().fit(np.array(early), np.load("early_bills.npy"))
print(model.score(np.array(late), np.load("late_bills.npy")))
