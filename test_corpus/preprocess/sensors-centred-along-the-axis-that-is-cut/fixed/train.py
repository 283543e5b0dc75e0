import numpy as np
from sklearn.linear_model import Ridge

speeds = np.load("speeds.npy")
cut = int(0.8 * speeds.shape[1])
speeds = speeds - speeds[:, :cut].mean(axis=1, keepdims=True)
train, test = speeds[:, :cut], speeds[:, cut:]
model = Ridge().fit(train[:, :-1], train[:, 1:])
print(model.score(test[:, :-1], test[:, 1:]))
