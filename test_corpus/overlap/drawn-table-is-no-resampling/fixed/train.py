import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X = np.random.choice(9, (200, 4))
y = np.random.randint(2, size=200)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
