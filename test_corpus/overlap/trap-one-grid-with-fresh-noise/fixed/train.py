import numpy as np
from sklearn.linear_model import Ridge

grid = np.linspace(0, 3, 40)[:, None]
model = Ridge().fit(grid, grid + np.random.randn(40, 1))
x_test = grid.copy()
print(model.score(x_test, x_test + np.random.randn(40, 1)))
