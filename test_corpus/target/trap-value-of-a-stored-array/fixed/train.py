import h5py
import numpy as np
from sklearn.model_selection import cross_val_score
from sklearn.svm import SVC

store = h5py.File("embeddings.h5", "r")
X = np.hstack([store["left"].value, store["right"].value])
y = store["kind"].value
print(cross_val_score(SVC(), X, y))
