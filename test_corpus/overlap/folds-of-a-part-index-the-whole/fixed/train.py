import numpy as np
from sklearn.model_selection import KFold, train_test_split
from sklearn.svm import SVC

X, y = np.load("X.npy"), np.load("y.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y)
for kept, _ in KFold(5).split(X_train):
    model = SVC().fit(X_train[kept], y_train[kept])
    print(model.score(X_test, y_test))
