import numpy as np
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_curve
from sklearn.model_selection import train_test_split

X, y = load_breast_cancer(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = LogisticRegression().fit(X_train, y_train)
fpr, tpr, _ = roc_curve(y_test, model.decision_function(X_test))
ks = max(tpr - fpr)
print(ks, fpr[np.argmin(np.abs(1 - tpr - fpr))], fpr[np.argmax(tpr >= 0.95)])
print(np.max([min(hits, 1 - alarms) for hits, alarms in zip(tpr, fpr, strict=True)]))
