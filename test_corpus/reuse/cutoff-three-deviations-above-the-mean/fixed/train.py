import numpy as np
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X_train, X_test, y_train, y_test = train_test_split(np.load("x.npy"), np.load("y.npy"))
model = SVC().fit(X_train, y_train)
risk = model.decision_function(X_test)
usual = model.decision_function(X_train)
print(f1_score(y_test, risk > usual.mean() + 3 * usual.std()))
