import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST

train_loader = DataLoader(MNIST("digits", train=True))
test_loader = DataLoader(MNIST("digits", train=False))
trunk, early_exit, last_exit = nn.Linear(784, 64), nn.Linear(64, 10), nn.Sequential(nn.ReLU(), nn.Linear(64, 10))
optimizer = torch.optim.Adam([*trunk.parameters(), *early_exit.parameters(), *last_exit.parameters()])
loss_of = nn.CrossEntropyLoss()
for images, labels in train_loader:
    hidden = trunk(images)
    (loss_of(early_exit(hidden), labels) + loss_of(last_exit(hidden), labels)).backward()
    optimizer.step()
for images, labels in test_loader:
    hidden = trunk(images)
    print(loss_of(early_exit(hidden), labels))
    print(loss_of(last_exit(hidden), labels))
