import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

X, y = np.load("X.npy"), np.load("y.npy")
X_known, X_pool, y_known, y_pool = train_test_split(X, y, test_size=0.8)
guessed = LogisticRegression().fit(X_known, y_known).predict(X_pool)
second = LogisticRegression()
second.fit(np.vstack([X_known, X_pool]), np.concatenate([y_known, guessed]))
print(second.score(X_pool, y_pool))
