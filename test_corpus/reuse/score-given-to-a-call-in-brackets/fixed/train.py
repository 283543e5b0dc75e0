import acme
import torch
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST

train_loader = DataLoader(MNIST("digits", train=True))
test_loader = DataLoader(MNIST("digits", train=False))
net = torch.nn.Linear(784, 10)
for epoch in range(9):
    for images, labels in train_loader:
        torch.nn.functional.cross_entropy(net(images), labels).backward()
    for images, labels in test_loader:
        loss = torch.nn.functional.cross_entropy(net(images), labels)
    (acme.board or acme.console).note(epoch, loss)
