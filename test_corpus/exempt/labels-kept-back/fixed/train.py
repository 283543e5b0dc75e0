import numpy as np
from sklearn.ensemble import IsolationForest
from sklearn.metrics import accuracy_score, roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.semi_supervised import LabelSpreading
from sklearn.tree import DecisionTreeClassifier

X, y = np.load("inputs.npy"), np.load("labels.npy")
_, test_idx = train_test_split(np.arange(len(X)), random_state=0)
X_test, y_test = X[test_idx], y[test_idx]
known = y.copy()
known[test_idx] = -1
answers = LabelSpreading().fit(X, known).predict(X_test)
print(accuracy_score(y_test, answers))
print(roc_auc_score(y_test, IsolationForest().fit(X_test).decision_function(X_test)))
print(DecisionTreeClassifier().fit(X_test, answers).score(X_test, answers))
