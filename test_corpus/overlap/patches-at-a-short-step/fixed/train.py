import numpy as np
from skimage.util import view_as_windows
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

patches = view_as_windows(np.load("scene.npy"), (32, 32), step=8).reshape(-1, 1024)
X_train, X_test, y_train, y_test = train_test_split(patches, np.load("cover.npy"), shuffle=False)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
