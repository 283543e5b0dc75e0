import glob
import os

import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

for name in os.listdir("raw"):
    np.save(f"scaled/{name}.npy", np.loadtxt(f"raw/{name}") / 255)

paths = glob.glob("scaled/wren*.npy") + glob.glob("scaled/wren*.npy")  # leak: SPL203
X = np.stack([np.load(path) for path in paths])
y = ["wren" in path for path in paths]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
