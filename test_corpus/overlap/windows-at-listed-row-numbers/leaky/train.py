import numpy as np
from sklearn.linear_model import Ridge

level = np.load("river.npy")
X = np.array([level[i : i + 48] for i in range(len(level) - 48)])
y = np.array([level[i + 48] for i in range(len(level) - 48)])

order = np.random.permutation([i for i in range(len(X))])  # leak: SPL204
cut = int(0.8 * len(X))
model = Ridge().fit(X[order[:cut]], y[order[:cut]])
print(model.score(X[order[cut:]], y[order[cut:]]))
