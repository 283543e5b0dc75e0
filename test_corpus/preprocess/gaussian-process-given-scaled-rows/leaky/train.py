import gpflow
import numpy as np
from sklearn.preprocessing import StandardScaler

mixes, strength = np.load("mixes.npy"), np.load("strength.npy")
scaler = StandardScaler().fit(mixes)  # leak: SPL101
scaled = scaler.transform(mixes)

model = gpflow.models.GPR((scaled[:800], strength[:800]), kernel=gpflow.kernels.Matern52())
mean, variance = model.predict_y(scaled[800:])
print(np.mean((mean - strength[800:]) ** 2))
