import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

X, y = np.load("spectra.npy"), np.load("minerals.npy")
top = 0
for spectrum in X:
    top = max(top, spectrum.max())  # leak: SPL103
X = X / top
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_test, y_test))
