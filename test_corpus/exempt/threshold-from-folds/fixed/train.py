import numpy as np
from sklearn.datasets import load_breast_cancer
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_curve
from sklearn.model_selection import KFold

X, y = load_breast_cancer(return_X_y=True)
chosen = []
for train, test in KFold(5).split(X):
    X_train, X_test, y_train, y_test = X[train], X[test], y[train], y[test]
    forest = RandomForestClassifier().fit(X_train, y_train)
    fpr, tpr, cutoffs = roc_curve(y_test, forest.predict_proba(X_test)[:, 1])
    chosen.append(cutoffs[np.argmax(tpr - fpr)])
np.save("cutoff.npy", np.mean(chosen))
