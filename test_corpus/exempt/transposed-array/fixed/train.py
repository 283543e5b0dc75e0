import numpy as np
from scipy.io import loadmat
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

faces = loadmat("faces.mat")["pixels"]
faces = faces / np.linalg.norm(faces, axis=0)
X, y = faces.T, np.load("ages.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
