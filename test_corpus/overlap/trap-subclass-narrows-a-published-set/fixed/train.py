import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision.datasets import CIFAR10


class Part(CIFAR10):
    def __init__(self, indices):
        super().__init__("data", train=True)
        self.data, self.targets = self.data[indices], self.targets[indices]


train_loader, test_loader = DataLoader(Part(range(45000))), DataLoader(Part(range(45000, 50000)))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
