import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

series = np.loadtxt("traffic.txt")


def windows(positions):
    X, y = torch.zeros((len(positions), 24)), torch.zeros(len(positions))
    for at in range(len(positions)):
        end = positions[at]
        X[at, :], y[at] = torch.from_numpy(series[end - 24 : end]), series[end]
    return DataLoader(TensorDataset(X, y))


cut = int(0.8 * len(series))
train_loader, test_loader = windows(range(24, cut)), windows(range(cut, len(series)))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
