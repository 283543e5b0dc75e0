import numpy as np
from sklearn import model_selection
from sklearn.svm import SVC


def compare():
    X_train, X_val, y_train, y_val = model_selection.train_test_split(np.load("inputs.npy"), np.load("labels.npy"))
    val_scores = model_selection.cross_val_score(SVC(), X_train, y_train)
    print(val_scores)
