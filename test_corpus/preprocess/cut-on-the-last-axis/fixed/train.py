import numpy as np
from sklearn.linear_model import Ridge

speeds = np.load("speeds.npy")
cut = int(speeds.shape[2] * 0.8)
top = np.max(speeds[:, :, :cut])
speeds = speeds / top
earlier, later = speeds[:, :, :cut], speeds[:, :, cut:]
jams = np.load("jams.npy")
model = Ridge().fit(earlier, jams[:cut])
print(model.score(later, jams[cut:]))
