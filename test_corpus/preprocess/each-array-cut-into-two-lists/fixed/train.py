from glob import glob

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler

train_parts, test_parts = [], []
for path in glob("machines/*.npy"):
    signal = np.load(path)
    cut = int(0.7 * len(signal))
    signal = StandardScaler().fit(signal[:cut]).transform(signal)
    train_parts.append(signal[:cut])
    test_parts.append(signal[cut:])
model = Ridge().fit(np.concatenate(train_parts), np.load("train_wear.npy"))
print(model.score(np.concatenate(test_parts), np.load("test_wear.npy")))
