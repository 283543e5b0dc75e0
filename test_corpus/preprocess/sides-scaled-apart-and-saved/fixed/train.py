import numpy as np
from sklearn.preprocessing import MinMaxScaler

scaler = MinMaxScaler()
np.save("scaled_train.npy", scaler.fit_transform(np.loadtxt("train.txt")))
np.save("scaled_test.npy", scaler.transform(np.loadtxt("test.txt")))
