import numpy as np
import torch
import torch.nn.functional as F
from project import loaders
from torch.utils.data import DataLoader, TensorDataset

x, y = np.load("x.npy"), np.load("y.npy")


def run(net, first, second):
    optimizer = torch.optim.SGD(net.parameters(), 0.1)
    for _ in range(10):
        for inputs, labels in first:
            F.cross_entropy(net(inputs), labels).backward()  # leak: SPL201
            optimizer.step()
        for inputs, labels in second:
            print((net(inputs).argmax(1) == labels).sum().item())


def served(at):
    return DataLoader(TensorDataset(x[at], y[at]))


def run_on_positions(net, train_idx, test_idx):
    train_loader = served(train_idx)
    test_loader = served(test_idx)
    run(net, train_loader, test_loader)


net = torch.nn.Linear(4, 2)
for fold in range(5):
    train_loader, test_loader = loaders(fold)
    run(net, train_loader, test_loader)
