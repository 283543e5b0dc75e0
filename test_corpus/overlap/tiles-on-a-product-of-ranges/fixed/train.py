from itertools import product

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

scene, cover = np.load("scene.npy"), np.load("cover.npy")
tiles, shares = [], []
for top, left in product(range(0, 4000, 64), range(0, 4000, 64)):
    tiles.append(scene[top : top + 64, left : left + 64].ravel())
    shares.append(cover[top, left])
X_train, X_test, y_train, y_test = train_test_split(tiles, shares)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
