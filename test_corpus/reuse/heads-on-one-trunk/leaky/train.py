import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST

train_loader = DataLoader(MNIST("digits", train=True))
test_loader = DataLoader(MNIST("digits", train=False))
trunk, plain, deep = nn.Linear(784, 64), nn.Linear(64, 10), nn.Sequential(nn.Linear(64, 64), nn.Linear(64, 10))
loss_of = nn.CrossEntropyLoss()
for images, labels in train_loader:
    loss_of(plain(trunk(images)), labels).backward()
for images, labels in train_loader:
    loss_of(deep(trunk(images)), labels).backward()
with torch.no_grad():
    for images, labels in test_loader:
        print(loss_of(plain(trunk(images)), labels))
        print(loss_of(deep(trunk(images)), labels))  # leak: SPL401
