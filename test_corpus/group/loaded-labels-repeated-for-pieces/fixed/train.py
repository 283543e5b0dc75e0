import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

takes, outcomes = np.load("takes.npy"), np.load("outcomes.npy")
X_train, X_test, y_train, y_test = train_test_split(takes, outcomes, random_state=0)
model = SVC().fit(X_train.reshape(len(X_train) * 12, -1), np.repeat(y_train, 12))
print(model.score(X_test.reshape(len(X_test) * 12, -1), np.repeat(y_test, 12)))
