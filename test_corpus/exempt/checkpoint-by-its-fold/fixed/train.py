import numpy as np
import torch
from network import Net
from sklearn.model_selection import KFold

X, y = np.load("scans.npy"), np.load("grades.npy")
for train_index, test_index in KFold().split(X):
    model, best = Net(), 0
    for epoch in range(30):
        torch.nn.functional.cross_entropy(model(X[train_index]), y[train_index]).backward()
        accuracy = (model(X[test_index]).argmax(1) == y[test_index]).mean()
        print(epoch, accuracy)
    torch.save(model, "last.pt")
