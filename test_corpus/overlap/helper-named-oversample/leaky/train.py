import numpy as np
import orchard
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y = np.load("inputs.npy"), np.load("labels.npy")
X, y = orchard.oversample(X, y)  # leak: SPL203
X_train, X_test, y_train, y_test = train_test_split(X, y)
print(RandomForestClassifier().fit(X_train, y_train).score(X_test, y_test))
