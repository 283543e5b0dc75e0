import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

scaler = StandardScaler()
train = scaler.fit_transform(np.load("train.npy"))  # leak: SPL101
test = scaler.transform(np.load("test.npy"))
train_part, val_part = train_test_split(train, random_state=0)
