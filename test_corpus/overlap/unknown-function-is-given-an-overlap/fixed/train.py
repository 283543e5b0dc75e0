import numpy as np
import orchard
from sklearn.ensemble import RandomForestClassifier

X = orchard.sliding_windows(np.load("signal.npy"), width=100, overlap=0.5)
y = np.load("labels.npy")
for train, test in orchard.blocks(len(X)):
    print(RandomForestClassifier().fit(X[train], y[train]).score(X[test], y[test]))
