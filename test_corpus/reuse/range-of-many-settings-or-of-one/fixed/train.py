import numpy as np
from sklearn.neighbors import KNeighborsClassifier

X_train, y_train = np.load("train_x.npy"), np.load("train_y.npy")
X_test, y_test = np.load("test_x.npy"), np.load("test_y.npy")
for count in range(1, 2):
    model = KNeighborsClassifier(n_neighbors=count).fit(X_train, y_train)
    print(model.score(X_test, y_test))
