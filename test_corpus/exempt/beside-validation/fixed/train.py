import sys

import torch
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST


def fit_epoch(net, loader):
    optimiser = torch.optim.SGD(net.parameters(), lr=0.1)
    for images, digits in loader:
        torch.nn.functional.cross_entropy(net(images), digits).backward()
        optimiser.step()


def error_of(net, loader):
    total = 0
    for images, digits in loader:
        total += torch.nn.functional.cross_entropy(net(images), digits).item()
    return total


train_set, val_set = torch.utils.data.random_split(MNIST("data", train=True), [0.9, 0.1])
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
test_loader = DataLoader(MNIST("data", train=False))
net = torch.nn.Linear(784, 10)
log = []
for _ in range(int(sys.argv[1])):
    fit_epoch(net, train_loader)
    log.append((error_of(net, val_loader), error_of(net, test_loader)))
table = torch.tensor(log)
print(table[table[:, 0].argmin(), 1])
