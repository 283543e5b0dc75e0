import numpy as np
import torch
import torch.nn.functional as F
from sklearn.model_selection import KFold, train_test_split
from torch.utils.data import DataLoader, TensorDataset

x, y = np.load("x.npy"), np.load("y.npy")


def served(at):
    return DataLoader(TensorDataset(x[at], y[at]))


first, second = train_test_split(np.arange(len(x)))
train_loader, val_loader = served(first), served(second)
nets, held = [], []
for rest, own in KFold(5, shuffle=True).split(x):
    net = torch.nn.Linear(4, 2)
    optimizer = torch.optim.SGD(net.parameters(), 0.1)
    for inputs, labels in served(rest):
        F.cross_entropy(net(inputs), labels).backward()
        optimizer.step()
    nets.append(net)
    held.append(own)
for k in range(5):
    test_loader = served(held[k])
    for inputs, labels in test_loader:
        print((nets[k](inputs).argmax(1) == labels).sum().item())
