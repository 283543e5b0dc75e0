import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

train = np.load("train.npy")
train_part, val_part = train_test_split(train, random_state=0)
scaler = StandardScaler()
train_part, val_part = scaler.fit_transform(train_part), scaler.transform(val_part)
test = scaler.transform(np.load("test.npy"))
