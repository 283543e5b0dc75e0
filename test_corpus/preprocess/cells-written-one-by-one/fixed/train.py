import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

raw, y = np.load("spectra.npy"), np.load("minerals.npy")
tops = np.load("limits.npy")
X = np.zeros(raw.shape)
for i in range(len(raw)):
    for j in range(raw.shape[1]):
        X[i][j] = raw[i][j] / tops[j]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_test, y_test))
