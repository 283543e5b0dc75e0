import numpy as np
import orchard
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import StratifiedKFold

X = orchard.sliding_windows(np.load("signal.npy"), width=100, overlap=0.5)
y = np.load("labels.npy")
for train, test in StratifiedKFold(5, shuffle=True).split(np.zeros(len(X)), y):  # leak: SPL204
    print(RandomForestClassifier().fit(X[train], y[train]).score(X[test], y[test]))
