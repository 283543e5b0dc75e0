import numpy as np
from sklearn.cluster import KMeans
from sklearn.linear_model import Ridge

X, y = np.load("compounds.npy"), np.load("potency.npy")
family = KMeans(10).fit_predict(X)
X_train, X_test, y_train, y_test = X[family != 0], X[family == 0], y[family != 0], y[family == 0]
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
