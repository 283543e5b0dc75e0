import json

import numpy as np
from sklearn.linear_model import LogisticRegression

X, y = np.load("spectra.npy"), np.load("minerals.npy")
parts = json.load(open("parts.json"))
X = X - X.mean(axis=0)  # leak: SPL103
model = LogisticRegression().fit(X[parts["train"]], y[parts["train"]])
print(model.score(X[parts["test"]], y[parts["test"]]))
