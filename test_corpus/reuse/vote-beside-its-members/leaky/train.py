import numpy as np
from sklearn.ensemble import VotingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

X, y = np.load("signals.npy"), np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
linear, tree, svm = LogisticRegression(), DecisionTreeClassifier(), SVC()
vote = VotingClassifier([("linear", linear), ("tree", tree)])
for model in (linear, tree, svm, vote):
    print(model.fit(X_train, y_train).score(X_test, y_test))  # leak: SPL401
