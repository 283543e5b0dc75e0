import numpy as np
from sklearn.linear_model import Lasso, Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

X, y = np.load("signals.npy"), np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
ridge = Ridge().fit(X_train, y_train).predict(X_test)
lasso = Lasso().fit(X_train, y_train).predict(X_test)
winner = {}
for store in range(12):
    rows = X_test[:, 0] == store
    ridge_score = r2_score(y_test[rows], ridge[rows])
    lasso_score = r2_score(y_test[rows], lasso[rows])
    if ridge_score > lasso_score:
        winner[store] = "ridge"
    else:
        winner[store] = "lasso"
print(winner, r2_score(y_test, (ridge + lasso) / 2))
