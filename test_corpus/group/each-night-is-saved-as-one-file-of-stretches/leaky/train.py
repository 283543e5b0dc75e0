import glob
import sys

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

files = glob.glob(sys.argv[2] + "/*.npz")
X, y = np.concatenate([np.load(path)["x"] for path in files]), np.concatenate([np.load(path)["y"] for path in files])
X_train, X_test, y_train, y_test = train_test_split(X, y)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
