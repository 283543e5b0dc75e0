import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

X, y = np.load("signals.npy"), np.load("loads.npy")
X = X + 0.1 * X.std(axis=0) * np.random.randn(*X.shape)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
