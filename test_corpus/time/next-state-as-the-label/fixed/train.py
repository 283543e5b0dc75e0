import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

states = np.load("pendulum.npy")
X_a, X_b, y_a, y_b = train_test_split(states[:-1], states[1:], shuffle=False)
print(Ridge().fit(X_a, y_a).score(X_b, y_b))
