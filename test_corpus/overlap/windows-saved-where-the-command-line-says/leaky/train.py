import sys

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

saved = np.load(sys.argv[2] + ".npz")
X_train, X_test, y_train, y_test = train_test_split(saved["X"], saved["y"])  # leak: SPL204
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
