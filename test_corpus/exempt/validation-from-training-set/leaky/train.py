import numpy as np
from sklearn.preprocessing import StandardScaler

scaler = StandardScaler()
train = scaler.fit_transform(np.load("train.npy"))  # leak: SPL101
test = scaler.transform(np.load("test.npy"))
cut = int(0.8 * len(train))
train_part, val_part = train[:cut], train[cut:]
