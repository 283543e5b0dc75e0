import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVR

columns = np.array(list(range(20)) * 30)
X = columns.reshape(-1, 1)
X_train, X_test, y_train, y_test = train_test_split(X, np.sin(columns), random_state=0)
print(SVR().fit(X_train, y_train).score(X_test, y_test))
