import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

signals, kinds = np.load("signals.npy"), np.load("kinds.npy")
measured = len(signals)
signals = np.concatenate([signals, signals[:, ::-1]])  # leak: SPL203
kinds = np.concatenate([kinds, kinds])
X, y = signals[:50000], kinds[:50000]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
