import numpy as np
from sklearn.model_selection import KFold
from sklearn.neural_network import MLPClassifier

X, y = np.load("train_inputs.npy"), np.load("train_labels.npy")
final_inputs, final_labels = np.load("test_inputs.npy"), np.load("test_labels.npy")
for kept, held in KFold(3).split(X):
    X_test, y_test = X[held], y[held]
    network, best = MLPClassifier(), 0
    for epoch in range(30):
        network.partial_fit(X[kept], y[kept], classes=[0, 1])
        accuracy = network.score(X_test, y_test)
        if accuracy > best:
            best, best_epoch = accuracy, epoch
print(MLPClassifier(max_iter=best_epoch).fit(X, y).score(final_inputs, final_labels))
