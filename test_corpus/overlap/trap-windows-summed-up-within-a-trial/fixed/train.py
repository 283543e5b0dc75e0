import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split


def roughness(signal):
    return np.mean([np.std(signal[at : at + 50]) for at in range(0, len(signal) - 50, 10)])


trials, y = np.load("trials.npy"), np.load("labels.npy")
X = np.zeros((len(trials), 4))
for i in range(len(trials)):
    for channel in range(4):
        X[i, channel] = roughness(trials[i, channel])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
