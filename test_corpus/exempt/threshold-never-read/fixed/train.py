import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve, roc_auc_score
from sklearn.model_selection import train_test_split


def figures(truth, risk):
    precision, recall, cuts = precision_recall_curve(truth, risk)
    return {"area": roc_auc_score(truth, risk), "cut": cuts[np.argmax(precision * recall)]}


X_train, X_test, y_train, y_test = train_test_split(np.load("x.npy"), np.load("y.npy"), random_state=0)
model = LogisticRegression().fit(X_train, y_train)
print(figures(y_test, model.predict_proba(X_test)[:, 1])["area"])
