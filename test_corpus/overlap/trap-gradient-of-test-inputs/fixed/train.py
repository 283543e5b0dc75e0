import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST

train_loader = DataLoader(MNIST("data", train=True))
test_loader = DataLoader(MNIST("data", train=False))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    inputs.requires_grad = True
    nn.functional.cross_entropy(model(inputs), labels).backward()
    attacked = inputs + 0.1 * inputs.grad.sign()
    print((model(attacked).argmax(1) == labels).sum())
