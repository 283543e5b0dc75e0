import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision.datasets import CIFAR10

train_loader = DataLoader(CIFAR10("data", train=True, transform=torch.flip))
eval_train_loader = DataLoader(CIFAR10("data", train=True))
test_loader = DataLoader(CIFAR10("data", train=False))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
for inputs, labels in eval_train_loader:
    print((model(inputs).argmax(1) == labels).sum())
