import numpy as np
from options import read
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

X, y = np.load("signals.npy"), np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model, scores = Ridge().fit(X_train, y_train), []
options = read()
for level in [1, 2, 3]:
    is_quiet = options.verbosity < level
    guesses = np.where(is_quiet, model.predict(X_test), 0)
    scores.append(r2_score(y_test, guesses))
print(max(scores))
