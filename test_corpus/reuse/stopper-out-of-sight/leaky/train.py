import torch
from pytorchtools import EarlyStopping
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


train_loader = DataLoader(MNIST("data", train=True))
test_loader = DataLoader(MNIST("data", train=False))
net = torch.nn.Linear(784, 10)
stopper = EarlyStopping(5)
for _ in range(50):
    fit_epoch(net, train_loader)
    stopper(error_of(net, test_loader))  # leak: SPL403
