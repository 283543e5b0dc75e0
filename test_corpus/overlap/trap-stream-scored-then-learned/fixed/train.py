import numpy as np
from sklearn.linear_model import SGDClassifier
from sklearn.model_selection import train_test_split

X_train, X_test, y_train, y_test = train_test_split(np.load("inputs.npy"), np.load("labels.npy"), shuffle=False)
model = SGDClassifier().partial_fit(X_train, y_train)
for start in range(0, len(X_test), 100):
    X, y = X_test[start : start + 100], y_test[start : start + 100]
    print(model.score(X, y))
    model.partial_fit(X, y)
