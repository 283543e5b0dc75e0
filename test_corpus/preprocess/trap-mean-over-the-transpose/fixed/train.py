import numpy as np
from sklearn.linear_model import LogisticRegression


def centred(segments):
    return (segments.T - np.mean(segments.T, axis=0)).T


X_train, X_test = np.load("train.npy")[:, :128], np.load("test.npy")[:, :128]
model = LogisticRegression().fit(centred(X_train), np.load("train_labels.npy"))
print(model.score(centred(X_test), np.load("test_labels.npy")))
