import numpy as np
import orchard
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split


def describe(windows):
    return [orchard.Spectrum().of(number) for number in range(len(windows))]


signal, y = np.load("signal.npy"), np.load("labels.npy")
X = describe(np.array([signal[at : at + 50] for at in range(len(signal) - 50)]))
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
print(RandomForestClassifier().fit(X_train, y_train).score(X_test, y_test))
