import numpy as np
from sklearn.preprocessing import StandardScaler

train = np.load("train.npy")
cut = int(0.8 * len(train))
scaler = StandardScaler()
train_part, val_part = scaler.fit_transform(train[:cut]), scaler.transform(train[cut:])
test = scaler.transform(np.load("test.npy"))
