import numpy as np
from sklearn.model_selection import KFold
from sklearn.neural_network import MLPClassifier

X, y = np.load("inputs.npy"), np.load("labels.npy")
results = []
for kept, held in KFold(5).split(X):
    X_rest, y_rest = X[kept], y[kept]
    peaks = []
    for inner_train, inner_test in KFold(3).split(X_rest):
        X_inner_test, y_inner_test = X_rest[inner_test], y_rest[inner_test]
        network, best, best_epoch = MLPClassifier(), 0, 0
        for epoch in range(30):
            network.partial_fit(X_rest[inner_train], y_rest[inner_train], classes=[0, 1])
            accuracy = network.score(X_inner_test, y_inner_test)
            if accuracy > best:
                best, best_epoch = accuracy, epoch
        peaks.append(best_epoch)
    final = MLPClassifier(max_iter=int(np.mean(peaks))).fit(X_rest, y_rest)
    results.append(final.score(X[held], y[held]))
print(np.mean(results))
